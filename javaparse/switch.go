package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// An arm is one rule or one group of a switch.
type arm struct {
	node     syntax.Node
	block    *model.Block
	bindings []*local
}

// switchOver lowers a switch as a chain of tests. It is an expression if it is given an expected type.
func (l *lowering) switchOver(n syntax.Node, expected *javaType) operand {
	defer l.openScope()()
	subject := l.expression(n.Field("condition"), javaType{})
	e := &exit{after: l.NewBlock(), plainBreak: expected == nil}
	if expected != nil {
		e.result, e.expected = &choice{variable: l.temporary()}, *expected
	}

	var arms []arm
	var fallback *model.Block
	for node := range n.Field("body").Children() {
		a, outside := arm{node: node, block: l.NewBlock()}, len(l.locals)
		for label := range node.Children() {
			if label.Kind() == "switch_label" && l.testLabel(label, subject, a.block) {
				fallback = a.block
			}
		}
		a.bindings, l.locals = slices.Clone(l.locals[outside:]), l.locals[:outside]
		arms = append(arms, a)
	}
	switch l.at(n.Field("condition")); {
	case fallback != nil:
		l.Goto(fallback)
	case expected != nil:
		l.Throw(l.construct(plain("java.lang.IncompatibleClassChangeError"), nil, nil).value)
	default:
		l.Goto(e.after)
	}

	l.within(e, func() {
		for _, a := range arms {
			l.lowerArm(a, e)
		}
	})
	if l.Enter(e.after); expected == nil {
		return operand{}
	}
	return l.chosen(e.result)
}

func (l *lowering) lowerArm(a arm, e *exit) {
	l.Enter(a.block)
	isRule := a.node.Kind() == "switch_rule"
	if isRule || len(a.bindings) > 0 {
		defer l.openScope()()
	}
	l.locals = append(l.locals, a.bindings...)
	for child := range a.node.Children() {
		switch {
		case child.Kind() == "switch_label":
		case isRule && e.result != nil && child.Kind() == "expression_statement":
			l.choose(e.result, l.expression(child.First(), e.expected))
		default:
			l.statement(child)
		}
	}
	if isRule {
		l.Goto(e.after)
	}
}

// testLabel jumps to target if the subject matches the label, and goes on if not. It reports whether the label
// is also the default.
func (l *lowering) testLabel(label syntax.Node, subject operand, target *model.Block) (isDefault bool) {
	guard, next := label.Child("guard"), l.NewBlock()
	matched := target
	if guard.Exists() {
		matched = l.NewBlock()
	}
	isDefault = !label.First().Exists()
	for alternative := range label.Children() {
		if l.text(alternative) == "default" {
			isDefault = true
		} else if alternative != guard {
			other := l.NewBlock()
			l.testAlternative(alternative, subject, matched, other)
			l.Enter(other)
		}
	}
	if guard.Exists() {
		l.Goto(next)
		l.Enter(matched)
		l.condition(guard.First(), target, next)
	}
	l.Enter(next)
	return isDefault
}

func (l *lowering) testAlternative(n syntax.Node, subject operand, then, otherwise *model.Block) {
	l.at(n)
	tokens := l.unit.lexerAt(n.Start())
	if n.Kind() == "identifier" && tokens.end < n.End() { // a pattern, masked as one name
		l.match(tokens, subject, otherwise, false)
		l.Goto(then)
		return
	}
	var label operand
	if class := l.class.Lookup(subject.t.name); n.Kind() == "identifier" && isTakenForEnum(subject.t.name, class) {
		label = l.load(*l.staticMember(foundType{name: subject.t.name, loaded: class}, l.text(n), false).place)
	} else {
		label = l.expression(n, javaType{})
	}
	if l.at(n); label.t.name == model.String || subject.t.name == model.String && label.t.name != nullType {
		l.test(l.callOn(operand{subject.value, plain(model.String)}, "equals", label).value, then, otherwise)
	} else {
		l.If(subject.value, model.Equal, label.value, then, otherwise)
	}
}

// isTakenForEnum reports whether the subject of a switch is an enum, as it must be if its class is not in view.
func isTakenForEnum(t model.Type, class *model.Class) bool {
	if class == nil {
		return t != "" && !t.IsPrimitive()
	}
	return class.Flags.Has(model.Enum)
}

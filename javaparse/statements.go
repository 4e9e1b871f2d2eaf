package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

func (l *lowering) statement(n syntax.Node, labels ...string) {
	if !n.Exists() || !l.visit() {
		return
	}
	switch n.Kind() {
	case "block":
		defer l.openScope()()
		for child := range n.Children() {
			l.statement(child)
		}
	case "expression_statement":
		l.expressionStatement(n)
	case "local_variable_declaration":
		l.localVariables(n)
	case "if_statement":
		l.either(n.Field("condition"), func() { l.statement(n.Field("consequence")) }, func() { l.statement(n.Field("alternative")) })
	case "while_statement", "do_statement", "for_statement":
		l.loop(n, labels)
	case "enhanced_for_statement":
		l.forEach(n, labels)
	case "switch_expression":
		l.switchOver(n, nil)
	case "labeled_statement":
		l.labeled(n, labels)
	case "break_statement", "continue_statement", "yield_statement":
		l.jump(n)
	case "return_statement":
		l.returnStatement(n)
	case "throw_statement":
		exception := l.expression(n.First(), javaType{})
		l.at(n)
		l.Throw(exception.value)
	case "try_statement", "try_with_resources_statement":
		l.try(n)
	case "synchronized_statement":
		l.synchronized(n)
	case "assert_statement":
		l.assert(n)
	default:
		l.unexpected(n)
	}
}

func (l *lowering) expressionStatement(n syntax.Node) {
	if class := l.piece.classAt(n.Start()); class != nil {
		l.capture(class, environment{})
	} else if n.First().Kind() == "switch_expression" {
		l.switchOver(n.First(), nil)
	} else {
		l.expression(n.First(), javaType{})
	}
}

// declaredType returns the type of a variable, which is unknown for var.
func (l *lowering) declaredType(t, declarator syntax.Node) (declared javaType, inferred bool) {
	if l.text(t) == "var" {
		return javaType{}, true
	}
	return l.typeOf(t).array(l.dimensionsOf(declarator.Field("dimensions"))), false
}

func (l *lowering) localVariables(n syntax.Node) {
	isFinal := l.unit.modifiersBefore(n.Start()) < n.Start() // a local can have no other
	for declarator := range n.Children() {
		if declarator.Kind() == "variable_declarator" {
			l.localVariable(n.Field("type"), declarator, isFinal)
		}
	}
}

func (l *lowering) localVariable(typeNode, declarator syntax.Node, isFinal bool) *local {
	t, inferred := l.declaredType(typeNode, declarator)
	v := l.declare(l.text(declarator.Field("name")), t)
	if initializer := declarator.Field("value"); initializer.Exists() {
		value := l.expression(initializer, t)
		if l.Set(v.variable, value.value); inferred {
			v.t = value.t
		}
		if isFinal && value.value.Op == model.Const && value.t.name != nullType && holdsConstants(v.t.name) {
			v.constant = &value.value.Constant
		}
	}
	return v
}

func (l *lowering) assert(n syntax.Node) {
	defer l.openScope()()
	failed, done := l.NewBlock(), l.NewBlock()
	l.at(n)
	disabled := &model.FieldRef{Owner: l.class.Name, Name: "$assertionsDisabled", Static: true}
	l.require(l.Emit(model.Value{Op: model.GetField, Type: model.Boolean, Field: disabled}), model.Equal, l.int(0), done)
	l.condition(n.First(), done, failed)
	l.Enter(failed)
	var detail []argument
	if n.Last() != n.First() {
		detail = []argument{{operand: l.expression(n.Last(), javaType{})}}
	}
	l.at(n)
	l.Throw(l.construct(plain("java.lang.AssertionError"), nil, detail).value)
	l.Enter(done)
}

// An exit is a statement that a jump can leave: one that can be jumped out of, or one that has something to do first.
type exit struct {
	labels             []string
	plainBreak         bool // a break with no label leaves it
	after, again       *model.Block
	result             *choice // of a switch expression
	expected           javaType
	cleanUp            func()
	outside            []model.Handler // the handlers around the clean-up
	visible            []*local        // the locals that it sees
	leftByJump, isLoop bool
}

// within lowers code inside an exit.
func (l *lowering) within(e *exit, lower func()) {
	l.exits = append(slices.Clip(l.exits), e)
	lower()
	l.exits = l.exits[:len(l.exits)-1]
}

// unwind lowers the clean-ups of the exits from a depth inwards, innermost first, and then the jump if it is reached.
func (l *lowering) unwind(depth int, jump func()) {
	exits, handlers, locals, at := l.exits, l.Handlers, l.locals, l.At
	for i := len(exits) - 1; i >= depth && !l.Ended(); i-- {
		if e := exits[i]; e.cleanUp != nil {
			l.exits, l.Handlers, l.locals = exits[:i], e.outside, e.visible
			e.cleanUp()
		}
	}
	if l.At = at; !l.Ended() {
		jump()
	}
	l.exits, l.Handlers, l.locals = exits, handlers, locals
}

func (l *lowering) returnStatement(n syntax.Node) {
	var result operand
	if n.First().Exists() {
		if result = l.expression(n.First(), l.result); l.returned.name == "" || l.returned.name == nullType {
			l.returned = result.t
		}
	}
	l.at(n)
	l.unwind(0, func() { l.Return(result.value) })
}

func (l *lowering) jump(n syntax.Node) {
	kind := n.Kind()
	for depth, e := range slices.Backward(l.exits) {
		switch {
		case kind == "yield_statement" && e.result != nil:
			l.choose(e.result, l.expression(n.First(), e.expected))
		case kind == "yield_statement" || kind == "continue_statement" && !e.isLoop:
			continue
		case n.First().Exists() && !slices.Contains(e.labels, l.text(n.First())) || !n.First().Exists() && !e.plainBreak:
			continue
		}
		target := e.again
		if kind != "continue_statement" {
			target, e.leftByJump = e.after, true
		}
		l.at(n)
		l.unwind(depth, func() { l.Goto(target) })
		return
	}
	l.unexpected(n)
}

func (l *lowering) labeled(n syntax.Node, labels []string) {
	if n.Last() == n.First() { // the label of an empty statement
		return
	}
	e := &exit{labels: append(labels, l.text(n.First())), after: l.NewBlock()}
	l.within(e, func() { l.statement(n.Last(), e.labels...) })
	if e.leftByJump {
		l.Enter(e.after)
	}
}

func (l *lowering) newLoop(labels []string) *exit {
	return &exit{labels: labels, plainBreak: true, isLoop: true, after: l.NewBlock(), again: l.NewBlock()}
}

// loop lowers a while, do or basic for statement.
func (l *lowering) loop(n syntax.Node, labels []string) {
	outside := len(l.locals)
	each := func(role string) {
		for child := range n.Children() {
			if child.Role() == role && child.Kind() == "local_variable_declaration" {
				l.localVariables(child)
			} else if child.Role() == role {
				l.expression(child, javaType{})
			}
		}
	}
	each("init")
	e, head, body := l.newLoop(labels), l.NewBlock(), l.NewBlock()
	if n.Kind() == "do_statement" {
		l.Goto(body)
	}
	l.Enter(head)
	if condition := n.Field("condition"); condition.Exists() {
		l.condition(condition, body, e.after)
	}
	afterwards := holding(l.locals[outside:], true)
	l.keepBindings(outside, false)
	l.Enter(body)
	l.within(e, func() { l.statement(n.Field("body")) })
	l.Enter(e.again)
	each("update")
	l.Goto(head)
	l.Enter(e.after)
	l.locals = append(l.locals[:outside], afterwards...)
}

func (l *lowering) forEach(n syntax.Node, labels []string) {
	defer l.openScope()()
	sequence := l.expression(n.Field("value"), javaType{})
	e, head := l.newLoop(labels), l.NewBlock()
	var element operand
	step := func() {}
	if l.at(n.Field("value")); sequence.t.name.IsArray() {
		index, length := l.temporary(), l.load(l.fieldOf(sequence, "length"))
		l.Set(index, l.int(0))
		l.Enter(head)
		l.require(l.Get(index), model.Less, length.value, e.after)
		element = l.load(place{element: true, operands: []*model.Value{sequence.value, l.Get(index)}, t: sequence.t.element()})
		step = func() {
			l.Set(index, l.arithmetic(operand{l.Get(index), plain(model.Int)}, "+", l.constant(model.Int, model.IntOf(1))).value)
		}
	} else {
		iterator := l.callOn(sequence, "iterator")
		iterator.t.name = "java.util.Iterator"
		l.Enter(head)
		l.require(l.callOn(iterator, "hasNext").value, model.NotEqual, l.int(0), e.after)
		element = l.callOn(iterator, "next")
	}
	t, inferred := l.declaredType(n.Field("type"), n)
	if inferred {
		t = element.t
	} else if element.t.name == "" {
		element.value.Type = t.name
	}
	l.Set(l.declare(l.text(n.Field("name")), t).variable, element.value)
	l.within(e, func() { l.statement(n.Field("body")) })
	l.Enter(e.again)
	step()
	l.Goto(head)
	l.Enter(e.after)
}

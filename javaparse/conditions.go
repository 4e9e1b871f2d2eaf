package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// condition lowers a boolean expression as jumps. It leaves the bindings of its patterns in scope.
func (l *lowering) condition(n syntax.Node, then, otherwise *model.Block) {
	operator := ""
	if kind := n.Kind(); kind == "binary_expression" || kind == "unary_expression" {
		operator = l.operatorOf(n)
	}
	switch {
	case !l.visit():
		l.Goto(then)
	case n.Kind() == "parenthesized_expression":
		l.condition(n.First(), then, otherwise)
	case n.Kind() == "instanceof_expression":
		subject := l.expression(n.First(), javaType{})
		l.at(n)
		l.match(l.unit.lexerAt(n.Last().Start()), subject, otherwise, false)
		l.Goto(then)
	case operator == "!":
		first := len(l.locals)
		l.condition(n.First(), otherwise, then)
		for _, binding := range l.locals[first:] {
			binding.whenFalse = !binding.whenFalse
		}
	case operator == "&&" || operator == "||":
		first, next := len(l.locals), l.NewBlock()
		if operator == "&&" {
			l.condition(n.First(), next, otherwise)
		} else {
			l.condition(n.First(), then, next)
		}
		l.Enter(next)
		l.keepBindings(first, operator == "||")
		l.condition(n.Last(), then, otherwise)
		l.keepBindings(first, operator == "||")
	case isComparison(operator):
		left, right := l.expression(n.First(), javaType{}), l.expression(n.Last(), javaType{})
		l.at(n)
		l.If(left.value, model.Operator(operator), right.value, then, otherwise)
	case n.Kind() == "ternary_expression":
		l.either(n.Field("condition"),
			func() { l.condition(n.Field("consequence"), then, otherwise) },
			func() { l.condition(n.Field("alternative"), then, otherwise) })
	default:
		l.test(l.expression(n, javaType{}).value, then, otherwise)
	}
}

// keepBindings forgets the locals from an index on, but for those that hold for one outcome of their condition.
func (l *lowering) keepBindings(first int, whenFalse bool) {
	l.locals = append(l.locals[:first], holding(l.locals[first:], whenFalse)...)
}

func holding(bindings []*local, whenFalse bool) []*local {
	return slices.DeleteFunc(slices.Clone(bindings), func(v *local) bool { return v.whenFalse != whenFalse })
}

func (l *lowering) test(value *model.Value, then, otherwise *model.Block) {
	l.If(value, model.NotEqual, l.int(0), then, otherwise)
}

// require goes on only if a comparison holds.
func (l *lowering) require(x *model.Value, comparison model.Operator, y *model.Value, otherwise *model.Block) {
	next := l.NewBlock()
	l.If(x, comparison, y, next, otherwise)
	l.Enter(next)
}

// either lowers two branches on a condition, each with the bindings that hold in it. Afterwards those of a branch stay in
// scope if the other cannot complete.
func (l *lowering) either(condition syntax.Node, whenTrue, whenFalse func()) {
	then, otherwise, join := l.NewBlock(), l.NewBlock(), l.NewBlock()
	outside := slices.Clip(l.locals)
	l.condition(condition, then, otherwise)
	bindings := slices.Clone(l.locals[len(outside):])
	inScope := func(whenFalse bool) []*local { return append(outside, holding(bindings, whenFalse)...) }
	branch := func(block *model.Block, isFalse bool, lower func()) (completes bool) {
		l.Enter(block)
		l.locals = inScope(isFalse)
		lower()
		completes = !l.Ended()
		l.Goto(join)
		return completes
	}
	trueCompletes, falseCompletes := branch(then, false, whenTrue), branch(otherwise, true, whenFalse)
	if l.locals = outside; trueCompletes != falseCompletes {
		l.locals = inScope(falseCompletes)
	}
	if trueCompletes || falseCompletes {
		l.Enter(join)
	}
}

// truthOf gives a condition as a value.
func (l *lowering) truthOf(n syntax.Node) operand {
	result := l.temporary()
	give := func(truth bool) func() {
		return func() { l.at(n); l.Set(result, l.bool(truth)) }
	}
	l.either(n, give(true), give(false))
	return operand{l.Get(result), plain(model.Boolean)}
}

func (l *lowering) ternary(n syntax.Node, expected javaType) operand {
	result := choice{variable: l.temporary()}
	give := func(role string) func() {
		return func() { l.choose(&result, l.expression(n.Field(role), expected)) }
	}
	l.either(n.Field("condition"), give("consequence"), give("alternative"))
	return l.chosen(&result)
}

// A choice gathers the results of a conditional or switch expression.
type choice struct {
	variable  model.Variable
	t         javaType // of the results other than int constants
	started   bool
	constants []operand
}

func (l *lowering) choose(c *choice, o operand) {
	l.Set(c.variable, o.value)
	if _, isInteger := o.value.Int(); isInteger && (o.t.name == model.Int || o.t.name == model.Char) {
		if c.constants = append(c.constants, o); o.t.name == model.Int {
			return
		}
	}
	l.widen(c, o.t)
}

func (l *lowering) widen(c *choice, t javaType) {
	switch {
	case !c.started || c.t.name == nullType || l.class.Subtype(c.t.name, t.name) == model.Yes && c.t.name != t.name:
		c.t = t
	case t.name == nullType || l.class.Subtype(t.name, c.t.name) == model.Yes:
	default:
		c.t = l.commonSuperclass(c.t.name, t.name)
	}
	c.started = true
}

// chosen returns the result. An int constant that fits the narrower type of the others takes it (JLS 15.25).
func (l *lowering) chosen(c *choice) operand {
	for _, o := range c.constants {
		if n, t := o.value.Constant.Int, c.t.name.Unboxed(); o.t.name == model.Int && (!isNarrow(t) || narrowed(n, t) != n) {
			l.widen(c, o.t)
		}
	}
	if t := c.t.name.Unboxed(); holdsConstants(t) && t != model.String {
		for _, o := range c.constants {
			o.value.Type = t // which decides whether it is printed as a character
		}
	}
	return operand{l.Get(c.variable), c.t}
}

func (l *lowering) commonSuperclass(a, b model.Type) javaType {
	if class := l.class.Lookup(a); class != nil && a.Unboxed() == a {
		for _, super := range class.Superclasses() {
			if super.Name != model.Object && l.class.Subtype(b, super.Name) == model.Yes {
				return plain(super.Name)
			}
		}
	}
	return plain(promoted(a, b))
}

func (l *lowering) instanceOf(n syntax.Node) operand {
	pattern := l.unit.lexerAt(n.Last().Start())
	if t := l.readType(pattern); pattern.start >= n.End() {
		subject := l.expression(n.First(), javaType{})
		l.at(n)
		return l.emit(plain(model.Boolean), model.Value{Op: model.InstanceOf, Subject: t.name, Args: []*model.Value{subject.value}})
	}
	return l.truthOf(n)
}

// match lowers the pattern at a lexer, and goes on with its bindings declared if the subject matches.
// A component of a record matches without a test if its type is sure to.
func (l *lowering) match(pattern *lexer, subject operand, otherwise *model.Block, isComponent bool) {
	pattern.skipVariableModifiers()
	if pattern.acceptWord("_") || !l.visit() {
		return
	}
	t := subject.t
	if !pattern.acceptWord("var") {
		t = l.readType(pattern)
		if !isComponent || l.class.Subtype(subject.t.name, t.name) != model.Yes {
			is := l.Emit(model.Value{Op: model.InstanceOf, Type: model.Boolean, Subject: t.name, Args: []*model.Value{subject.value}})
			l.require(is, model.NotEqual, l.int(0), otherwise)
		}
	}
	if pattern.kind == word && !pattern.is("instanceof") && !pattern.is("when") {
		l.Set(l.declare(string(pattern.text()), t).variable, l.castTo(t, subject).value)
		pattern.next()
	} else if pattern.accept('(') {
		record := l.castTo(t, subject)
		for i := 0; pattern.symbol != ')' && l.visit(); i++ {
			if l.match(pattern, l.component(record, i), otherwise, true); !pattern.accept(',') {
				break
			}
		}
		pattern.accept(')')
	}
}

// component calls the accessor of a record's component.
func (l *lowering) component(record operand, index int) operand {
	if class := l.class.Lookup(record.t.name); class != nil {
		fields := slices.DeleteFunc(slices.Clone(class.Fields()), func(f *model.Field) bool { return f.Flags.Has(model.Static) })
		if index < len(fields) {
			return l.callOn(record, fields[index].Name)
		}
	}
	return l.opaque(javaType{}, record.value)
}

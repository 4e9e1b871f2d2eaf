package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// A lowering turns the code of one method or lambda into a body.
type lowering struct {
	*model.Builder
	*progress
	scope
	unit   *unit
	target *model.Method
	static bool // there is no this
	// outerParam is the outer instance in a constructor, which has it before the field does.
	outerParam *model.Value

	locals    []*local
	variables model.Variable // how many have been handed out
	exits     []*exit
	result    javaType // what a return statement should give
	returned  javaType // what the first one did give

	// A lambda reads the variables of the code around it through parameters, which it adds as it meets them.
	enclosing *lowering
	captured  []capturedValue
}

// progress is what a method shares with its lambdas.
type progress struct {
	visited    int
	err        error
	evaluating []*fieldDecl // the constants whose value is being worked out
}

// An operand is an expression that has been lowered.
type operand struct {
	value *model.Value
	t     javaType
}

func newLowering(target *model.Method, s scope, p *progress) *lowering {
	return &lowering{
		Builder: model.NewBuilder(target), progress: p, scope: s,
		unit: s.class.unit, target: target, static: target.IsStatic(),
	}
}

func (l *lowering) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// visit counts a node against the budget, and reports whether lowering should go on.
func (l *lowering) visit() bool {
	if l.visited++; l.visited > model.MaxSteps || l.Exhausted() {
		l.fail(model.ErrTooLarge)
	}
	return l.err == nil
}

func (l *lowering) unexpected(n syntax.Node) {
	at := l.piece.start
	if n.Exists() {
		at = n.Start()
	}
	l.fail(l.unit.errorAt(flaw{at, "syntax error"}))
}

func extentOf(n syntax.Node) extent { return extent{n.Start(), n.End()} }

func (l *lowering) text(n syntax.Node) string { return l.unit.text(extentOf(n)) }

// at gives the instructions that follow the span of a node.
func (l *lowering) at(n syntax.Node) { l.At = l.unit.span(extentOf(n)) }

func (l *lowering) typeOf(n syntax.Node) javaType { return l.readType(l.unit.lexerAt(n.Start())) }

// emit adds an instruction that gives a value of type t.
func (l *lowering) emit(t javaType, v model.Value) operand {
	if v.Type == "" && t.name != nullType {
		v.Type = t.name
	}
	return operand{l.Emit(v), t}
}

func (l *lowering) opaque(t javaType, from ...*model.Value) operand {
	return l.emit(t, model.Value{Op: model.Opaque, Args: from})
}

func (l *lowering) constant(t model.Type, c model.Constant) operand {
	return l.emit(plain(t), model.Value{Op: model.Const, Constant: c})
}

func (l *lowering) null() *model.Value       { return l.constant(nullType, model.Constant{}).value }
func (l *lowering) int(n int) *model.Value   { return l.Const(model.Int, model.IntOf(int64(n))) }
func (l *lowering) bool(b bool) *model.Value { return l.Const(model.Boolean, model.BoolOf(b)) }

// finish ends the body, with a return if control can reach its end.
func (l *lowering) finish(params []*model.Value) (*model.Body, error) {
	if l.err != nil {
		return nil, l.err
	}
	if !l.Ended() {
		l.Return(nil)
	}
	return l.Finish(params)
}

func (m *methodDecl) Lower() (*model.Body, error) {
	l := newLowering(&m.Method, m.scope(), &progress{})
	generic := m.genericType()
	l.result = generic.result
	if m.Name == model.Constructor {
		return l.finish(l.constructor(m))
	}
	params := l.declareParameters(m)
	switch {
	case m.Name == model.StaticInitializer:
		l.initializers(m)
	case m.form == componentAccessor:
		l.Return(l.load(l.fieldOf(operand{l.This(), selfType(m.Class)}, m.Name)).value)
	case m.form == enumValues: // javac copies a hidden field
		l.Return(l.callOn(l.opaque(l.result), "clone").value)
	case m.form == enumValueOf:
		class := l.emit(plain(model.JavaClass), model.Value{Op: model.ClassLiteral, Subject: m.Class.Name})
		arguments := []argument{{operand: class}, {operand: operand{params[0], plain(model.String)}}}
		l.Return(l.call(callee{kind: model.StaticCall, owner: plain("java.lang.Enum"), name: m.Name}, arguments, l.result).value)
	default:
		l.statement(l.enter(m.body))
		l.atEndOf(m.body)
	}
	return l.finish(params)
}

// enter parses a piece, and brings its local classes into scope.
func (l *lowering) enter(p *piece) syntax.Node {
	l.piece = p
	node, err := l.unit.parse(p)
	if err != nil {
		l.fail(err)
	}
	return node
}

func (l *lowering) atEndOf(p *piece) { l.At = l.unit.span(extent{max(p.start, p.end-1), p.end}) }

func (l *lowering) declareParameters(m *methodDecl) []*model.Value {
	params := make([]*model.Value, len(m.parameters))
	for i, parameter := range m.parameters {
		t := m.genericType().params[i]
		l.At = l.unit.span(parameter.written)
		params[i] = l.Param(t.name)
		l.Set(l.declare(parameter.name, t).variable, params[i])
	}
	l.At = m.Span
	return params
}

// initializers lowers the field initializers and initializer blocks that belong to a method.
func (l *lowering) initializers(m *methodDecl) {
	locals, method, piece := l.locals, l.method, l.piece
	// They do not see a constructor's parameters.
	l.locals, l.method = slices.DeleteFunc(slices.Clone(locals), func(v *local) bool { return !v.captured }), nil
	for _, p := range m.initializers() {
		if f := p.field; f == nil {
			l.statement(l.enter(p))
		} else if !p.static || f.constantValue(nil) == nil {
			l.initializeField(f)
		}
	}
	l.locals, l.method, l.piece = locals, method, piece
}

func (l *lowering) initializeField(f *fieldDecl) {
	node := l.enter(f.initializer)
	if l.err != nil {
		return
	}
	var value operand
	if f.Flags.Has(model.Enum) {
		value = l.enumConstant(f, node)
	} else {
		value = l.expression(node, f.genericType())
	}
	l.At = l.unit.span(f.initializer.named())
	l.storeOwn(&f.Field, value.value)
}

// storeOwn assigns to a field of the class being lowered.
func (l *lowering) storeOwn(field *model.Field, value *model.Value) {
	var object *model.Value
	if !field.Flags.Has(model.Static) {
		object = l.This()
	}
	l.store(fieldPlace(object, field.Class.Name, field, javaType{}), value)
}

package javaparse

import (
	"errors"
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

var errNoSurroundings = errors.New("the code around its class was not analysed")

// constructorParams are the parameters of a constructor, in groups that are in javac's order.
type constructorParams struct {
	outer     []*model.Value // one at most
	written   []*model.Value
	forwarded []*model.Value // what an anonymous class passes to its superclass
	captured  []*model.Value
}

// constructor lowers a constructor as javac lays it out, and returns its parameters.
func (l *lowering) constructor(m *methodDecl) []*model.Value {
	params := l.declareConstructorParameters(m)
	var statements []syntax.Node
	if m.body != nil {
		statements = slices.Collect(l.enter(m.body).Children())
	}
	chain := slices.IndexFunc(statements, func(n syntax.Node) bool { return l.chainedTo(n) != "" })
	delegates := chain >= 0 && l.chainedTo(statements[chain]) == "this"
	if !delegates {
		l.storeSurroundings(params)
	}
	for _, statement := range statements[:max(0, chain)] {
		l.statement(statement)
	}
	switch {
	case chain >= 0:
		l.chain(statements[chain].First(), delegates)
	case m.class.Nesting == model.Anonymous:
		l.anonymousSuper(params.forwarded)
	default:
		l.implicitSuper()
	}
	if !delegates {
		l.initializers(m)
	}
	for _, statement := range statements[chain+1:] {
		l.statement(statement)
	}
	if m.body != nil {
		l.atEndOf(m.body)
	}
	if m.form != written && l.err == nil {
		for _, component := range m.class.components {
			l.storeOwn(m.class.Field(component.name), l.Get(l.findLocal(component.name).variable))
		}
	}
	return slices.Concat(params.outer, params.written, params.forwarded, params.captured)
}

func (l *lowering) declareConstructorParameters(m *methodDecl) (params constructorParams) {
	if m.class.outerField != nil {
		l.outerParam = l.Param(m.class.enclosing.Name)
		params.outer = []*model.Value{l.outerParam}
	}
	params.written = l.declareParameters(m)
	environment := m.class.surroundings()
	for _, t := range environment.superArguments {
		params.forwarded = append(params.forwarded, l.Param(t))
	}
	for _, captured := range environment.captures {
		param := l.Param(captured.t.name)
		l.Set(l.declareCaptured(captured).variable, param)
		params.captured = append(params.captured, param)
	}
	return params
}

// storeSurroundings keeps the outer instance and the captured variables in their fields.
func (l *lowering) storeSurroundings(params constructorParams) {
	if l.outerParam != nil {
		l.storeOwn(l.class.outerField, l.outerParam)
	}
	for i, param := range params.captured {
		l.storeOwn(l.class.surroundings().captures[i].field, param)
	}
}

// chainedTo returns "this" or "super" for a statement that calls another constructor, and else nothing.
func (l *lowering) chainedTo(statement syntax.Node) string {
	if call := statement.First(); statement.Kind() == "expression_statement" && call.Kind() == "method_invocation" {
		if name := l.text(call.Field("name")); name == "this" || name == "super" {
			return name
		}
	}
	return ""
}

// chain lowers this(...) or super(...).
func (l *lowering) chain(call syntax.Node, toOwnClass bool) {
	var outer *model.Value
	if object := call.Field("object"); object.Exists() {
		outer = l.expression(object, javaType{}).value
	}
	t := genericClassOf(l.class.Class).supertypes[0]
	if toOwnClass {
		t, outer = selfType(l.class.Class), l.outerParam
	}
	arguments := l.arguments(call.Field("arguments"))
	l.at(call)
	l.callConstructor(t, outer, arguments)
}

func (l *lowering) implicitSuper() {
	if l.At = l.target.Span; l.class.Name != model.Object {
		l.callConstructor(genericClassOf(l.class.Class).supertypes[0], nil, nil)
	}
}

func (l *lowering) anonymousSuper(forwarded []*model.Value) {
	ref := l.class.surroundings().superConstructor
	if ref == nil {
		l.fail(errNoSurroundings)
		return
	}
	l.Emit(model.Value{Op: model.Call, Type: model.Void, Callee: ref, Args: append([]*model.Value{l.This()}, forwarded...)})
}

func (l *lowering) callConstructor(t javaType, outer *model.Value, arguments []argument) {
	if class := l.class.Lookup(t.name); outer == nil && l.outerParam != nil && class != nil && class.Outer() != nil &&
		l.class.enclosing.Is(class.Outer().Name) {
		outer = l.outerParam
	}
	ref, values := l.resolveConstructor(t, outer, arguments)
	l.Emit(model.Value{Op: model.Call, Type: model.Void, Callee: ref, Args: slices.Insert(values, 0, l.This())})
}

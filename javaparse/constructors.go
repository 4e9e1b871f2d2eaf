package javaparse

import (
	"errors"
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

var errNoSurroundings = errors.New("the code around its class was not analysed")

// constructor lowers a constructor as javac lays it out, and returns its parameters.
func (l *lowering) constructor(m *methodDecl) []*model.Value {
	c := m.class
	var params []*model.Value
	if c.outerField != nil {
		params = append(params, l.Param(c.outer.Name))
		l.outerParam = params[0]
	}
	params = append(params, l.declareParameters(m)...)
	environment := c.surroundings()
	firstForwarded := len(params)
	for _, t := range environment.superArguments {
		params = append(params, l.Param(t))
	}
	forwarded := params[firstForwarded:]
	for _, captured := range environment.captures {
		params = append(params, l.Param(captured.t.name))
		variable := l.declareCaptured(captured)
		l.Set(variable.variable, params[len(params)-1])
	}

	var statements []syntax.Node
	if m.body != nil {
		statements = slices.Collect(l.enter(m.body).Children())
	}
	chain := slices.IndexFunc(statements, func(n syntax.Node) bool { return l.chainedTo(n) != "" })
	delegates := chain >= 0 && l.chainedTo(statements[chain]) == "this"
	if !delegates {
		if c.outerField != nil {
			l.storeOwn(c.outerField, params[0])
		}
		for i, captured := range environment.captures {
			l.storeOwn(captured.field, params[len(params)-len(environment.captures)+i])
		}
	}
	for _, statement := range statements[:max(0, chain)] {
		l.statement(statement)
	}
	switch {
	case chain >= 0:
		l.chain(statements[chain].First(), delegates)
	case c.Nesting != model.Anonymous:
		l.implicitSuper()
	case environment.superConstructor == nil:
		l.fail(errNoSurroundings)
	default:
		l.Emit(model.Value{Op: model.Call, Type: model.Void, Callee: environment.superConstructor, Args: append([]*model.Value{l.This()}, forwarded...)})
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
		for _, component := range c.components {
			l.storeOwn(c.Field(component.name), l.Get(l.findLocal(component.name).variable))
		}
	}
	return params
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

func (l *lowering) callConstructor(t javaType, outer *model.Value, arguments []argument) {
	if class := l.class.Lookup(t.name); outer == nil && l.outerParam != nil && class != nil && class.Outer() != nil &&
		l.class.outer.Is(class.Outer().Name) {
		outer = l.outerParam
	}
	ref, values := l.resolveConstructor(t, outer, arguments)
	l.Emit(model.Value{Op: model.Call, Type: model.Void, Callee: ref, Args: slices.Insert(values, 0, l.This())})
}

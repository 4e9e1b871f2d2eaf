package javaparse

import (
	"go/token"
	"iter"
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// lambdaDecl is the [model.MethodDecl] of a lambda, which is lowered along with the code around it.
type lambdaDecl struct {
	signature model.Signature
	body      *model.Body
	unit      *unit
	extent    extent
}

func (d *lambdaDecl) Signature() model.Signature  { return d.signature }
func (d *lambdaDecl) Lower() (*model.Body, error) { return d.body, nil }
func (d *lambdaDecl) Mentions(word string) bool   { return d.unit.mentions(d.extent, word) }
func (d *lambdaDecl) Covers(pos token.Pos) bool   { return d.unit.covers(d.extent, pos) }
func (d *lambdaDecl) MayMakeLambdas() bool        { return true }

func (d *lambdaDecl) Sketches(string) iter.Seq[*model.Sketch] {
	return slices.Values([]*model.Sketch{{Op: model.Opaque}})
}

// functionType returns the parameters and result that a lambda of type t has.
func (l *lowering) functionType(t javaType) (function genericMethod, ok bool) {
	class := l.class.Lookup(t.name)
	if class == nil {
		return function, false
	}
	method := functionalMethod(class)
	if method == nil {
		return function, false
	}
	declared, known := genericMethodOf(method), bindingsOf(l.class.Class, t, method.Class)
	for _, param := range declared.params {
		function.params = append(function.params, known.apply(param))
	}
	function.result = known.apply(declared.result)
	return function, true
}

func lambdaParameters(lambda syntax.Node) []syntax.Node {
	if list := lambda.Field("parameters"); list.Kind() != "identifier" {
		return slices.Collect(list.Children())
	}
	return []syntax.Node{lambda.Field("parameters")}
}

// lambda lowers a lambda to a method of its own, and returns the closure and the type that it gives.
func (l *lowering) lambda(n syntax.Node, expected javaType) (closure operand, gives javaType) {
	function, _ := l.functionType(expected)
	decl := &lambdaDecl{unit: l.unit, extent: extentOf(n)}
	method := &model.Method{
		Class: l.class.Class, Name: "lambda$" + l.target.Declared().Name, Flags: model.Private | model.Static | model.Synthetic,
		Span: l.unit.span(extent{n.Start(), n.Field("parameters").End()}), Enclosing: l.target.Declared(), Decl: decl,
	}
	inner := newLowering(method, l.scope, l.progress)
	inner.enclosing, inner.static, inner.result = l, l.static, function.result

	var own []*model.Value
	for i, parameter := range lambdaParameters(n) {
		name, t := inner.lambdaParameter(parameter)
		if t.name == "" && i < len(function.params) {
			t = function.params[i]
		}
		inner.at(parameter)
		own = append(own, inner.Param(t.name))
		inner.Set(inner.declare(name, t).variable, own[i])
	}
	inner.lambdaBody(n.Field("body"))

	l.at(n)
	ref := &model.MethodRef{Kind: model.StaticCall, Owner: l.class.Name, Name: method.Name, Bound: method}
	var passed, params []*model.Value
	if !method.IsStatic() {
		ref.Kind, passed = model.Virtual, append(passed, l.self().value)
	}
	for _, captured := range inner.captured {
		passed, params = append(passed, l.read(captured.source)), append(params, captured.param)
	}
	params = append(params, own...)
	for _, param := range params {
		ref.Params = append(ref.Params, param.Type)
	}
	decl.signature = model.Signature{Params: ref.Params, Result: function.result.name}
	var err error
	if decl.body, err = inner.finish(params); err != nil {
		l.fail(err)
	}
	return l.emit(expected, model.Value{Op: model.Closure, Callee: ref, Args: passed}), inner.returned
}

func (l *lowering) lambdaParameter(n syntax.Node) (name string, t javaType) {
	switch n.Kind() {
	case "formal_parameter":
		t, _ = l.declaredType(n.Field("type"), n)
		return l.text(n.Field("name")), t
	case "spread_parameter":
		return l.text(n.Last()), l.typeOf(n).array(1)
	}
	return l.text(n), javaType{}
}

func (l *lowering) lambdaBody(body syntax.Node) {
	if body.Kind() == "block" {
		l.statement(body)
		return
	}
	result := l.expression(body, l.result)
	if l.at(body); l.result.name != model.Void && result.t.name != model.Void {
		l.returned = result.t
		l.Return(result.value)
	}
}

// methodReference lowers Type::method, object::method and Type::new, and returns the closure and the type that it gives.
func (l *lowering) methodReference(n syntax.Node, expected javaType) (closure operand, gives javaType) {
	function, knownArity := l.functionType(expected)
	subject := n.First()
	ref := &model.MethodRef{Kind: model.Init, Name: model.Constructor}
	if name := n.Last(); name != subject && name.Kind() == "identifier" {
		ref.Kind, ref.Name = model.Virtual, l.text(name)
	}

	var owner javaType
	var bound []*model.Value
	switch kind := subject.Kind(); {
	case kind == "super" || kind == "field_access" && subject.Last().Kind() == "super":
		if kind == "super" {
			subject = n
		}
		object := l.superInstance(subject)
		ref.Kind, owner, bound = model.Super, object.t, []*model.Value{object.value}
	case kind == "generic_type" || kind == "array_type" || ref.Kind == model.Init:
		owner = l.typeOf(subject)
	default:
		if m := l.meaningOf(subject, true); m.class.name != "" {
			owner = plain(m.class.name)
		} else {
			object := l.load(l.asPlace(m, subject))
			owner, bound = object.t, []*model.Value{object.value}
		}
	}
	if l.at(n); ref.Kind == model.Init && owner.name.IsArray() {
		return l.opaque(expected), owner
	}

	ref.Owner = owner.name
	if chosen, receiver := l.chooseReferenced(ref, owner, len(bound) > 0, function, knownArity); chosen != nil {
		l.bind(ref, chosen.Method)
		gives = l.seenFrom(receiver, chosen.Class, chosen.result)
	}
	if ref.Kind == model.Init {
		gives = owner
		if class := l.class.Lookup(owner.name); class != nil && isInner(class) {
			bound = []*model.Value{l.outerInstanceFor(class)}
		}
	}
	if ref.Kind == model.StaticCall {
		bound = nil
	}
	return l.emit(expected, model.Value{Op: model.Closure, Callee: ref, Args: bound}), gives
}

// chooseReferenced picks the method of a reference. In Type::method, the first parameter may be the receiver.
func (l *lowering) chooseReferenced(ref *model.MethodRef, owner javaType, isBound bool, function genericMethod, knownArity bool) (chosen *overload, receiver javaType) {
	class := l.classOf(owner)
	methods := l.methodsNamed(class, ref.Name)
	if !knownArity {
		if len(methods) != 1 {
			return nil, owner
		}
		return &overload{Method: methods[0], genericMethod: genericMethodOf(methods[0])}, owner
	}
	arguments := make([]argument, len(function.params))
	for i, t := range function.params {
		arguments[i].t = t
	}
	if !isBound && ref.Kind != model.Init {
		instanceMethods := slices.DeleteFunc(slices.Clone(methods), (*model.Method).IsStatic)
		if len(arguments) > 0 {
			if chosen, _ = l.chooseOverload(class, instanceMethods, arguments[1:]); chosen != nil {
				return chosen, arguments[0].t
			}
		}
		methods = slices.DeleteFunc(methods, func(m *model.Method) bool { return !m.IsStatic() })
	}
	chosen, _ = l.chooseOverload(class, methods, arguments)
	return chosen, owner
}

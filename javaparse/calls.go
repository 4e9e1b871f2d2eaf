package javaparse

import (
	"bytes"
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// A callee is what a call is made on.
type callee struct {
	kind  model.CallKind
	owner javaType
	name  string
	// receiver gives the object. It is asked only if the method turns out not to be static.
	receiver func() *model.Value
}

func (l *lowering) invocation(n syntax.Node, expected javaType) operand {
	name, object := n.Field("name"), n.Field("object")
	c := callee{name: l.text(name)}
	switch {
	case c.name == "this" || c.name == "super":
		l.unexpected(n)
		return l.opaque(javaType{})
	case n.Child("super").Exists():
		l.at(object)
		c.on(l.superInstance(n))
		c.kind = model.Super
	case object.Exists():
		if m := l.meaningOf(object, true); m.class.name != "" {
			c.kind, c.owner = model.StaticCall, plain(m.class.name)
		} else {
			c.on(l.load(l.asPlace(m, object)))
		}
	default:
		var around *classDecl
		if c.owner, around = l.ownerOfUnqualified(c.name, l.static); around == nil {
			c.kind = model.StaticCall
		}
		c.receiver = func() *model.Value { return l.enclosingInstance(around).value }
	}
	arguments := l.arguments(n.Field("arguments"))
	// A call in a chain over several lines is shown on its own line.
	written := extentOf(n)
	if bytes.ContainsAny(l.unit.code[max(n.Start(), name.Start()-longestChainLine):name.Start()], "\r\n") {
		written.start = name.Start()
	}
	l.At = l.unit.span(written)
	return l.call(c, arguments, expected)
}

const longestChainLine = 400

func (c *callee) on(object operand) {
	c.owner, c.receiver = object.t, func() *model.Value { return object.value }
	if c.owner.name == nullType {
		c.owner = javaType{}
	}
}

// ownerOfUnqualified finds the class that a simple method name belongs to: the innermost that has such a method, else one
// that it is imported from, else the innermost whose supertypes are not all in view. It also returns that class's
// declaration if it is around the code.
func (s scope) ownerOfUnqualified(name string, static bool) (owner javaType, around *classDecl) {
	for class := s.class; class != nil; class = class.outer {
		if slices.ContainsFunc(s.methodsNamed(class.Class, name), func(m *model.Method) bool {
			return m.Class == class.Class || isInherited(m.Flags, m.Class, class.Class)
		}) {
			return selfType(class.Class), class
		}
	}
	for owner := range s.staticImports(name) {
		if owner.class() == nil || len(s.methodsNamed(owner.class(), name)) > 0 {
			return plain(owner.name), nil
		}
	}
	for class := s.class; class != nil && !static; class = class.outer {
		if !hasAllMembers(class.Class) {
			return selfType(class.Class), class
		}
	}
	return javaType{}, nil
}

func (l *lowering) arguments(list syntax.Node) []argument {
	var arguments []argument
	for n := range list.Children() {
		if kind := n.Kind(); kind == "lambda_expression" || kind == "method_reference" {
			arguments = append(arguments, argument{function: n})
		} else {
			arguments = append(arguments, argument{operand: l.expression(n, javaType{})})
		}
	}
	return arguments
}

// callOn calls a method that the language calls without its being written.
func (l *lowering) callOn(object operand, name string, operands ...operand) operand {
	c := callee{name: name}
	c.on(object)
	arguments := make([]argument, len(operands))
	for i, o := range operands {
		arguments[i].operand = o
	}
	return l.call(c, arguments, javaType{})
}

func (l *lowering) call(c callee, arguments []argument, expected javaType) operand {
	ref, values, result := l.resolveCall(c, arguments, expected)
	if ref.Kind != model.StaticCall {
		values = slices.Insert(values, 0, c.receiver())
	}
	v := model.Value{Op: model.Call, Callee: ref, Args: values}
	if ref.Bound != nil && result.name == "" {
		v.Type = ref.Bound.Result()
	}
	return l.emit(result, v)
}

func (l *lowering) classOf(t javaType) *model.Class {
	if t.name.IsArray() {
		return l.class.Lookup(model.Object)
	}
	return l.class.Lookup(t.name)
}

// resolveCall chooses the method, lowers the lambdas among the arguments, and returns the values to pass after any receiver.
func (l *lowering) resolveCall(c callee, arguments []argument, expected javaType) (ref *model.MethodRef, values []*model.Value, result javaType) {
	at := l.At
	defer func() { l.At = at }()
	ref = &model.MethodRef{Kind: c.kind, Owner: c.owner.name, Name: c.name}
	class := l.classOf(c.owner)
	chosen, agreed := l.chooseOverload(class, l.methodsNamed(class, c.name), arguments)
	if chosen == nil {
		for _, a := range arguments {
			if a.function.Exists() {
				a.operand = l.expression(a.function, javaType{})
			}
			if values = append(values, a.value); a.t.name == nullType {
				a.t.name = ""
			}
			ref.Params = append(ref.Params, a.t.name)
		}
		if c.owner.name == "" && agreed == "" {
			agreed = resultOnAnyObject(c.name, len(arguments))
		}
		return ref, values, plain(agreed)
	}

	l.bind(ref, chosen.Method)
	known := bindingsOf(l.class.Class, c.owner, chosen.Class)
	values = l.pass(chosen, arguments, known)
	if l.At = at; chosen.spread {
		fixed := len(chosen.params) - 1
		rest := slices.Clone(values[fixed:])
		values = append(values[:fixed], l.filledArray(plain(chosen.params[fixed].name), len(rest), func(i int) *model.Value { return rest[i] }).value)
	}
	switch {
	case c.name == "clone" && c.owner.name.IsArray():
		return ref, values, c.owner
	case c.name == "getClass" && len(arguments) == 0:
		return ref, values, javaType{name: model.JavaClass, arguments: []javaType{plain(c.owner.name)}}
	}
	known.infer(l.class.Class, chosen.result, expected)
	return ref, values, known.apply(chosen.result)
}

// resultOnAnyObject gives the results of Object's methods, which need no knowledge of the receiver.
func resultOnAnyObject(name string, arity int) model.Type {
	switch {
	case name == "getClass" && arity == 0:
		return model.JavaClass
	case name == "toString" && arity == 0:
		return model.String
	}
	return ""
}

func (l *lowering) bind(ref *model.MethodRef, method *model.Method) {
	ref.Bound, ref.Params = method, method.Params()
	if method.IsStatic() {
		ref.Kind = model.StaticCall
	}
	if method.Class.Name == model.Object && ref.Kind == model.Virtual {
		ref.Owner = model.Object
	}
}

// pass returns the values of the arguments, learning the method's type variables from each in turn.
func (l *lowering) pass(chosen *overload, arguments []argument, known bindings) []*model.Value {
	values := make([]*model.Value, len(arguments))
	for i, a := range arguments {
		values[i] = a.value
		known.infer(l.class.Class, chosen.paramFor(i), a.t)
	}
	for i, a := range arguments {
		if !a.function.Exists() {
			continue
		}
		lower := l.lambda
		if a.function.Kind() == "method_reference" {
			lower = l.methodReference
		}
		closure, gives := lower(a.function, known.apply(chosen.paramFor(i)))
		values[i] = closure.value
		if function, ok := l.functionType(chosen.paramFor(i)); ok {
			known.infer(l.class.Class, function.result, gives)
		}
	}
	return values
}

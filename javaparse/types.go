package javaparse

import (
	"slices"
	"strings"

	"cllint/model"
)

// A javaType is a static type with as much of its generics as finding the next member takes.
// A wildcard is its bound. The zero value is a type that is not known.
type javaType struct {
	name      model.Type // the erasure
	arguments []javaType
	variable  string // its name, if it is a type variable or an array of one
}

// nullType is the type of the null literal.
const nullType model.Type = "null"

func plain(name model.Type) javaType { return javaType{name: name} }

func (t javaType) array(dimensions int) javaType {
	t.name = t.name.Array(dimensions)
	return t
}

func (t javaType) element() javaType {
	if !t.name.IsArray() {
		return javaType{}
	}
	t.name = t.name.Element()
	return t
}

func (t javaType) dimensions() int { return strings.Count(string(t.name), "[") }

func (t javaType) isGeneric() bool {
	return t.variable != "" || slices.ContainsFunc(t.arguments, javaType.isGeneric)
}

func erase(types []javaType) []model.Type {
	erased := make([]model.Type, len(types))
	for i, t := range types {
		erased[i] = t.name
	}
	return erased
}

// bindings give type variables their types.
type bindings map[string]javaType

// maxTypeSize stops a type that doubles with each call of a chain from growing without end.
const maxTypeSize = 64

// apply replaces the variables in t. One that has no binding becomes unknown.
func (b bindings) apply(t javaType) javaType {
	budget := maxTypeSize
	var replace func(t javaType, bound bool) javaType
	replace = func(t javaType, bound bool) javaType {
		if budget--; budget < 0 {
			return javaType{}
		}
		if t.variable != "" && !bound {
			return replace(b[t.variable], true).array(t.dimensions())
		}
		t.arguments = slices.Clone(t.arguments)
		for i, argument := range t.arguments {
			t.arguments[i] = replace(argument, bound)
		}
		return t
	}
	return replace(t, false)
}

// genericClass is the generic type of a class.
type genericClass struct {
	parameters []javaType
	supertypes []javaType
}

// genericMethod is the generic type of a method.
type genericMethod struct {
	params []javaType
	result javaType
}

func genericClassOf(class *model.Class) genericClass {
	if c, isSource := class.Decl.(*classDecl); isSource {
		return c.generic.Get(c.resolveGeneric)
	}
	if signature := class.Decl.GenericSignature(); signature != "" {
		return (&signatureReader{text: signature}).class()
	}
	superclass, interfaces := class.Decl.Supertypes()
	generic := genericClass{supertypes: []javaType{plain(superclass)}}
	for _, name := range interfaces {
		generic.supertypes = append(generic.supertypes, plain(name))
	}
	return generic
}

// genericMethodOf returns the type of a method as source would call it, without any outer instance.
func genericMethodOf(method *model.Method) genericMethod {
	if m, isSource := method.Decl.(*methodDecl); isSource {
		return m.genericType()
	}
	signature := method.Signature()
	params := signature.Params
	if method.Name == model.Constructor && isInner(method.Class) && len(params) > 0 {
		params = params[1:]
	}
	generic := genericMethod{result: plain(signature.Result)}
	if signature.Generic != "" {
		generic = (&signatureReader{text: signature.Generic}).method()
	}
	// The descriptor has the erasures, which a signature does not give for variables.
	generic.params = append(generic.params, make([]javaType, len(params))...)[:len(params)]
	for i, erased := range params {
		generic.params[i].name = erased
	}
	generic.result.name = signature.Result
	return generic
}

func genericFieldOf(field *model.Field) javaType {
	if f, isSource := field.Decl.(*fieldDecl); isSource {
		return f.genericType()
	}
	t := (&signatureReader{text: field.Decl.GenericSignature()}).next(0)
	t.name = field.Type()
	return t
}

// isInner reports whether the class's constructors take an outer instance.
func isInner(class *model.Class) bool {
	if c, isSource := class.Decl.(*classDecl); isSource {
		return c.outerField != nil
	}
	return class.Nesting == model.Member && !class.Flags.Has(model.Static)
}

// selfType returns the type that a class has inside itself.
func selfType(class *model.Class) javaType {
	if !class.Generic {
		return plain(class.Name)
	}
	return javaType{name: class.Name, arguments: genericClassOf(class).parameters}
}

// bindingsOf returns what the type variables of owner are for a value of type t.
func bindingsOf(from *model.Class, t javaType, owner *model.Class) bindings {
	b := bindings{}
	if owner.Generic {
		arguments := asSupertype(from, t, owner.Name).arguments
		for i, parameter := range genericClassOf(owner).parameters {
			if i < len(arguments) {
				b[parameter.variable] = arguments[i]
			}
		}
	}
	return b
}

// asSupertype returns t as the named supertype, with that class's type arguments.
func asSupertype(from *model.Class, t javaType, name model.Type) javaType {
	for range model.MaxHierarchy {
		class := from.Lookup(t.name)
		if t.name == name || class == nil {
			break
		}
		supertypes := genericClassOf(class).supertypes
		i := slices.IndexFunc(supertypes, func(super javaType) bool { return class.Subtype(super.name, name) == model.Yes })
		if i < 0 {
			break
		}
		t, from = bindingsOf(from, t, class).apply(supertypes[i]), class
	}
	if t.name != name {
		return javaType{}
	}
	return t
}

// infer binds the variables in a declared type by matching it against an actual one.
func (b bindings) infer(from *model.Class, declared, actual javaType) {
	switch {
	case actual.name == "" || actual.name == nullType || !declared.isGeneric():
	case declared.name.IsArray():
		b.infer(from, declared.element(), actual.element())
	case declared.variable != "":
		if b[declared.variable].name == "" {
			actual.name = actual.name.Boxed()
			b[declared.variable] = actual
		}
	default:
		arguments := asSupertype(from, actual, declared.name).arguments
		for i := range min(len(arguments), len(declared.arguments)) {
			b.infer(from, declared.arguments[i], arguments[i])
		}
	}
}

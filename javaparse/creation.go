package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// creation lowers a new expression.
func (l *lowering) creation(n syntax.Node) operand {
	typeNode, list := n.Field("type"), n.Field("arguments")
	var t javaType
	var outer *model.Value
	if qualifier := n.First(); qualifier != typeNode && qualifier.Kind() != "type_arguments" {
		object := l.expression(qualifier, javaType{})
		name := string(l.unit.lexerAt(typeNode.Start()).text())
		if outer = object.value; object.t.name != "" {
			t.name = l.memberOrGuess(foundType{name: object.t.name, from: l.unit}, name).name
		}
	} else {
		t = l.typeOf(typeNode)
	}
	arguments := l.arguments(list)
	l.at(n)
	if class := l.piece.classAt(l.unit.lexerAt(list.End()).start); class != nil {
		return l.constructAnonymous(class, outer, arguments)
	}
	return l.construct(t, outer, arguments)
}

func (l *lowering) construct(t javaType, outer *model.Value, arguments []argument) operand {
	ref, values := l.resolveConstructor(t, outer, arguments)
	return l.emit(t, model.Value{Op: model.New, Callee: ref, Args: values})
}

// resolveConstructor returns a constructor and all that it is passed: any outer instance, the arguments, and what a
// local class captures.
func (l *lowering) resolveConstructor(t javaType, outer *model.Value, arguments []argument) (*model.MethodRef, []*model.Value) {
	ref, values, _ := l.resolveCall(callee{kind: model.Init, owner: t, name: model.Constructor}, arguments, javaType{})
	class := l.class.Lookup(t.name)
	if class == nil {
		return ref, values
	}
	if isInner(class) {
		if outer == nil {
			outer = l.outerInstanceFor(class)
		}
		if values = slices.Insert(values, 0, outer); ref.Bound == nil {
			ref.Params = slices.Insert(ref.Params, 0, outer.Type)
		}
	}
	if c, isSource := class.Decl.(*classDecl); isSource && c.Nesting == model.Local {
		values = append(values, l.capturedValues(l.environmentOf(c))...)
	}
	return ref, values
}

func (l *lowering) outerInstanceFor(inner *model.Class) *model.Value {
	if c, isSource := inner.Decl.(*classDecl); isSource && c.early {
		return l.enclosingInstance(c.enclosing).value
	}
	if outer := inner.Outer(); outer != nil {
		for c := l.class; c != nil; c = c.outer {
			if c.Class != inner && c.Is(outer.Name) {
				return l.enclosingInstance(c).value
			}
		}
	}
	return l.opaque(javaType{}).value
}

func (l *lowering) constructAnonymous(c *classDecl, outerOfSuper *model.Value, arguments []argument) operand {
	superConstructor, values := l.resolveConstructor(genericClassOf(c.Class).supertypes[0], outerOfSuper, arguments)
	e := environment{superConstructor: superConstructor, superArguments: make([]model.Type, len(values))}
	copy(e.superArguments, superConstructor.Params)
	l.capture(c, e)

	ref := &model.MethodRef{Kind: model.Init, Owner: c.Name, Name: model.Constructor, Params: e.superArguments, Bound: c.Constructors()[0]}
	if c.outerField != nil {
		values = slices.Insert(values, 0, l.enclosingInstance(c.enclosing).value)
		ref.Params = slices.Concat([]model.Type{c.enclosing.Name}, ref.Params)
	}
	return l.emit(plain(c.Name), model.Value{Op: model.New, Callee: ref, Args: append(values, l.capturedValues(l.environmentOf(c))...)})
}

func (l *lowering) enumConstant(f *fieldDecl, n syntax.Node) operand {
	arguments := l.arguments(n.Field("arguments"))
	l.at(n)
	if locals := f.initializer.locals; len(locals) > 0 && locals[len(locals)-1].extent.end == f.initializer.end {
		return l.constructAnonymous(locals[len(locals)-1], nil, arguments)
	}
	return l.construct(plain(f.Class.Name), nil, arguments)
}

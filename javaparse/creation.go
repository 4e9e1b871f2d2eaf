package javaparse

import (
	"slices"
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// An environment is what a local or anonymous class takes from the code around it.
type environment struct {
	captures  []capture
	constants []*local
	// An anonymous class's constructor passes its first parameters on to this one.
	superConstructor *model.MethodRef
	superArguments   []model.Type
}

// A capture is a local variable that a class keeps a copy of.
type capture struct {
	name  string
	t     javaType
	field *model.Field
}

var noEnvironment = &environment{}

// surroundings returns the environment of a class, lowering the code around it to learn that.
func (c *classDecl) surroundings() *environment {
	if c.host == nil {
		return noEnvironment
	}
	return c.environment.Get(func() *environment {
		for _, method := range c.outer.Methods {
			if m := declOf(method); m.body == c.host || slices.Contains(m.initializers(), c.host) {
				method.Body()
			}
		}
		return noEnvironment // unless lowering has set it meanwhile
	})
}

// mayCapture reports whether the code around a class may declare a variable of that name. It lowers nothing.
func (c *classDecl) mayCapture(name string) bool {
	if c.host == nil {
		return false
	}
	isParameter := c.host.method != nil && slices.ContainsFunc(c.host.method.parameters, func(p parameter) bool { return p.name == name })
	return isParameter || strings.Contains(c.unit.text(extent{c.host.start, c.extent.start}), name)
}

// capture records which of the visible locals a class names, directly or through a local class that it uses.
func (l *lowering) capture(c *classDecl, e environment) {
	var add func(name string)
	seen := map[string]bool{}
	add = func(name string) {
		if seen[name] || c.Field(name) != nil {
			return
		}
		seen[name] = true
		if v := l.findLocal(name); v != nil && v.constant != nil {
			e.constants = append(e.constants, &local{name: name, t: v.t, constant: v.constant})
		} else if v != nil {
			e.captures = append(e.captures, capture{name, v.t, c.newField(&fieldDecl{known: &v.t}, "val$"+name, model.Final|model.Synthetic)})
		} else if used := l.piece.localClass(name, c.extent.start); used != nil && used != c {
			for _, captured := range l.environmentOf(used).captures {
				add(captured.name)
			}
		}
	}
	for tokens, before := (lexer{code: l.unit.code[:c.extent.end], end: c.extent.start}), byte(0); tokens.end < c.extent.end; before = tokens.symbol {
		if tokens.next(); tokens.kind == word && before != '.' && tokens.peek().symbol != '(' || tokens.kind == word && isCapitalized(string(tokens.text())) {
			add(string(tokens.text()))
		}
	}
	c.environment.Get(func() *environment { return &e })
}

// environmentOf is surroundings for use while lowering, when the code around the class may be this very code.
func (l *lowering) environmentOf(c *classDecl) *environment {
	if c.host != nil && c.outer == l.class {
		return c.environment.Get(func() *environment { return noEnvironment })
	}
	return c.surroundings()
}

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
	next := l.unit.lexerAt(list.End()).start
	if i := slices.IndexFunc(l.piece.locals, func(c *classDecl) bool { return c.extent.start == next }); i >= 0 {
		made := l.constructAnonymous(l.piece.locals[i], outer, arguments)
		made.t.arguments = nil
		return made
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
	if outer := inner.Outer(); outer != nil {
		for c := l.class; c != nil; c = c.outer {
			if c.Class != inner && c.Is(outer.Name) {
				return l.enclosingInstance(c).value
			}
		}
	}
	return l.opaque(javaType{}).value
}

func (l *lowering) capturedValues(e *environment) []*model.Value {
	values := make([]*model.Value, len(e.captures))
	for i, captured := range e.captures {
		if p, visible := l.variableNamed(captured.name); visible {
			values[i] = l.load(p).value
		} else {
			values[i] = l.opaque(captured.t).value
		}
	}
	return values
}

func (l *lowering) constructAnonymous(c *classDecl, outerOfSuper *model.Value, arguments []argument) operand {
	superConstructor, values := l.resolveConstructor(genericClassOf(c.Class).supertypes[0], outerOfSuper, arguments)
	e := environment{superConstructor: superConstructor, superArguments: make([]model.Type, len(values))}
	copy(e.superArguments, superConstructor.Params)
	l.capture(c, e)

	ref := &model.MethodRef{Kind: model.Init, Owner: c.Name, Name: model.Constructor, Params: e.superArguments, Bound: c.Constructors()[0]}
	if c.outerField != nil {
		values, ref.Params = slices.Insert(values, 0, l.self().value), slices.Concat([]model.Type{c.outer.Name}, ref.Params)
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

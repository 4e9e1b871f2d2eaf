package javaparse

import (
	"slices"
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// A local is a local variable, a parameter or a pattern's binding.
type local struct {
	name     string
	t        javaType
	variable model.Variable
	owner    *lowering
	constant *model.Constant // of a final one that compilers inline
	captured bool            // a constructor's copy of what its class captured
	// whenFalse marks a binding that holds where the condition around it is false.
	whenFalse bool
}

// A capturedValue is a variable from outside a lambda, and the parameter that brings it in.
type capturedValue struct {
	source *local
	param  *model.Value
}

func (l *lowering) temporary() model.Variable {
	l.variables++
	return l.variables
}

func (l *lowering) declare(name string, t javaType) *local {
	v := &local{name: name, t: t, variable: l.temporary(), owner: l}
	l.locals = append(l.locals, v)
	return v
}

func (l *lowering) declareCaptured(captured capture) *local {
	v := &local{name: captured.name, t: captured.t, variable: l.temporary(), owner: l, captured: true}
	l.locals = slices.Insert(l.locals, 0, v) // a parameter of the same name hides it
	return v
}

// leaveScope returns a function that forgets the locals declared from now on.
func (l *lowering) leaveScope() func() {
	count := len(l.locals)
	return func() { l.locals = l.locals[:count] }
}

func (l *lowering) findLocal(name string) *local {
	for ; l != nil; l = l.enclosing {
		for _, v := range slices.Backward(l.locals) {
			if v.name == name {
				return v
			}
		}
	}
	return nil
}

func (l *lowering) read(v *local) *model.Value {
	switch {
	case v.constant != nil:
		return l.Const(v.t.name, *v.constant)
	case v.owner == l:
		return l.Get(v.variable)
	}
	i := slices.IndexFunc(l.captured, func(c capturedValue) bool { return c.source == v })
	if i < 0 {
		i, l.captured = len(l.captured), append(l.captured, capturedValue{v, l.Param(v.t.name)})
	}
	return l.captured[i].param
}

// self returns this. A lambda that uses it stops being static, and so do those around it.
func (l *lowering) self() operand {
	if l.static {
		return l.opaque(selfType(l.class.Class))
	}
	if l.target.IsStatic() {
		l.target.Flags &^= model.Static
	}
	return operand{l.This(), selfType(l.class.Class)}
}

// enclosingInstance returns the instance of the current class, or of one around it, that is the given class.
func (l *lowering) enclosingInstance(of *classDecl) operand {
	instance := l.self()
	for c := l.class; c != of; c = c.outer {
		switch {
		case c.outerField == nil:
			return l.opaque(selfType(of.Class))
		case c == l.class && l.outerParam != nil:
			instance.value = l.outerParam
		default:
			instance = l.load(fieldPlace(instance.value, c.Name, c.outerField, plain(c.outer.Name)))
		}
	}
	return operand{instance.value, selfType(of.Class)}
}

// A place is something that can be assigned to. At most one of its first three fields is set; if none is,
// it is a value that can only be read.
type place struct {
	local    *local
	field    *model.FieldRef
	element  bool
	operands []*model.Value // the object; or the array and the index; or the value
	t        javaType
}

func valuePlace(o operand) place { return place{operands: []*model.Value{o.value}, t: o.t} }

// fieldPlace returns a field of an object, which is nil for a static one.
func fieldPlace(object *model.Value, owner model.Type, field *model.Field, t javaType) place {
	p := place{field: &model.FieldRef{Owner: owner, Name: field.Name, Static: field.Flags.Has(model.Static), Bound: field}, t: t}
	if !p.field.Static {
		p.operands = []*model.Value{object}
	}
	return p
}

func (l *lowering) load(p place) operand {
	switch {
	case p.local != nil:
		return operand{l.read(p.local), p.t}
	case p.element:
		return l.emit(p.t, model.Value{Op: model.GetElement, Args: slices.Clone(p.operands)})
	case p.field == nil:
		return operand{p.operands[0], p.t}
	}
	if p.field.Bound != nil {
		if constant := constantOf(p.field.Bound, l.evaluating); constant != nil {
			return l.constant(p.t.name, *constant)
		}
	}
	return l.emit(p.t, model.Value{Op: model.GetField, Field: p.field, Args: slices.Clone(p.operands)})
}

func (l *lowering) store(p place, value *model.Value) {
	switch operands := append(slices.Clone(p.operands), value); {
	case p.local != nil && p.local.owner == l:
		l.Set(p.local.variable, value)
	case p.element:
		l.Emit(model.Value{Op: model.SetElement, Args: operands})
	case p.field != nil:
		l.Emit(model.Value{Op: model.SetField, Field: p.field, Args: operands})
	}
}

// place lowers what an assignable expression needs, short of reading or writing it.
func (l *lowering) place(n syntax.Node) place {
	switch n.Kind() {
	case "parenthesized_expression":
		return l.place(n.First())
	case "array_access":
		array, index := l.expression(n.Field("array"), javaType{}), l.expression(n.Field("index"), javaType{})
		l.at(n)
		return place{element: true, operands: []*model.Value{array.value, index.value}, t: array.t.element()}
	case "identifier", "field_access":
		return l.asPlace(l.meaningOf(n, false), n)
	}
	return valuePlace(l.expression(n, javaType{}))
}

// A meaning is what a name turned out to be: a place, a type, or else the start of a package.
type meaning struct {
	place *place
	class foundType
	parts []string
}

// asPlace takes a name that could not be resolved for a field that is not in view.
func (l *lowering) asPlace(m meaning, n syntax.Node) place {
	l.at(n)
	switch {
	case m.place != nil:
		return *m.place
	case len(m.parts) == 0:
		return valuePlace(l.opaque(javaType{}))
	}
	p := place{field: &model.FieldRef{Name: m.parts[0], Static: true}}
	if !l.static && strings.ToUpper(m.parts[0]) != m.parts[0] && !l.class.IsComplete() {
		p = l.fieldOf(l.self(), m.parts[0])
	}
	for _, part := range m.parts[1:] {
		p = l.fieldOf(l.load(p), part)
	}
	return p
}

// meaningOf classifies a name as Java does: a variable if it can be, else a type where one may stand, else a package.
func (l *lowering) meaningOf(n syntax.Node, mayBeType bool) meaning {
	if !l.visit() {
		return meaning{}
	}
	switch n.Kind() {
	case "identifier", "type_identifier":
		l.at(n)
		return l.simpleName(l.text(n), n.Start(), mayBeType)
	case "field_access", "scoped_type_identifier":
		return l.qualifiedName(n, mayBeType)
	}
	return meaning{place: new(valuePlace(l.expression(n, javaType{})))}
}

func (l *lowering) simpleName(name string, at int, mayBeType bool) meaning {
	if p, ok := l.variableNamed(name); ok {
		return meaning{place: &p}
	}
	if mayBeType {
		class, variable := l.lookup(name, at)
		if variable.variable != "" {
			class.name = variable.name
		}
		if class.name == "" && looksLikeClass(name) {
			class = l.guess(name)
		}
		if class.name != "" {
			return meaning{class: class}
		}
	}
	return meaning{parts: []string{name}}
}

// looksLikeClass tells the name of a class from that of a variable or constant, by convention.
func looksLikeClass(name string) bool { return isCapitalized(name) && strings.ToUpper(name) != name }

func (l *lowering) variableNamed(name string) (p place, ok bool) {
	if v := l.findLocal(name); v != nil {
		return place{local: v, t: v.t}, true
	}
	for c := l.class; c != nil; c = c.outer {
		if field := visibleField(c.Class, name); field != nil && field.Flags.Has(model.Static) {
			return fieldPlace(nil, c.Name, field, genericFieldOf(field)), true
		} else if field != nil {
			return l.fieldOf(l.enclosingInstance(c), name), true
		}
		if len(l.evaluating) > 0 || !c.mayCapture(name) {
			continue // while evaluating, the code around the class may be the very code that wants this constant
		}
		environment := c.surroundings()
		if i := slices.IndexFunc(environment.captures, func(c capture) bool { return c.name == name }); i >= 0 {
			captured := environment.captures[i]
			return fieldPlace(l.enclosingInstance(c).value, c.Name, captured.field, captured.t), true
		}
		if i := slices.IndexFunc(environment.constants, func(v *local) bool { return v.name == name }); i >= 0 {
			return place{local: environment.constants[i], t: environment.constants[i].t}, true
		}
	}
	owner, field, imported := l.importedField(name)
	if field != nil {
		return fieldPlace(nil, owner, field, genericFieldOf(field)), true
	}
	return place{field: &model.FieldRef{Owner: owner, Name: name, Static: true}}, imported
}

// importedField finds a field among the static imports. One whose class is not in view has only its owner's name.
func (s scope) importedField(name string) (owner model.Type, field *model.Field, imported bool) {
	for owner := range s.staticImports(name) {
		if owner.class() == nil {
			return owner.name, nil, true
		}
		if field := owner.class().FindField(name); field != nil && field.Flags.Has(model.Static) {
			return owner.name, field, true
		}
	}
	return "", nil, false
}

func visibleField(class *model.Class, name string) *model.Field {
	if isNeverInherited(name) {
		return class.Field(name)
	}
	if field := class.FindField(name); field != nil && (field.Class == class || isInherited(field.Flags, field.Class, class)) {
		return field
	}
	return nil
}

// staticImports yields the classes that a member of this name may be imported from: first those that import it by name,
// in view or not, and then those in view that are imported whole.
func (s scope) staticImports(name string) func(yield func(foundType) bool) {
	return func(yield func(foundType) bool) {
		for _, whole := range [...]bool{false, true} {
			for _, imported := range s.class.unit.imports {
				if !imported.static || imported.onDemand != whole || !whole && imported.lastPart() != name {
					continue
				}
				parts := strings.Split(imported.name, ".")
				if !whole {
					parts = parts[:max(1, len(parts)-1)]
				}
				if owner := s.canonical(parts); (owner.class() != nil || !whole) && !yield(owner) {
					return
				}
			}
		}
	}
}

func (l *lowering) qualifiedName(n syntax.Node, mayBeType bool) meaning {
	name := l.text(n.Last())
	var before meaning
	if superQualified := n.Child("super"); superQualified.Exists() {
		before.place = new(valuePlace(l.superInstance(n)))
	} else if name == "this" {
		return meaning{place: new(valuePlace(l.enclosingInstance(l.enclosingNamed(n.First()))))}
	} else {
		before = l.meaningOf(n.First(), true)
	}
	l.at(n)
	switch {
	case before.place != nil:
		return meaning{place: new(l.fieldOf(l.load(*before.place), name))}
	case before.class.name != "":
		return l.staticMember(before.class, name, mayBeType)
	}
	parts := append(slices.Clip(before.parts), name)
	if qualified := model.Type(strings.Join(parts, ".")); mayBeType && len(parts) < maxTypeDepth {
		if class := l.class.Lookup(qualified); class != nil || looksLikeClass(name) {
			return meaning{class: foundType{name: qualified, loaded: class}}
		}
	}
	return meaning{parts: parts}
}

func (l *lowering) staticMember(owner foundType, name string, mayBeType bool) meaning {
	if owner.class() != nil {
		if field := owner.class().FindField(name); field != nil && field.Flags.Has(model.Static) {
			return meaning{place: new(fieldPlace(nil, owner.name, field, genericFieldOf(field)))}
		}
	}
	if mayBeType {
		if member := l.memberOrGuess(owner, name); member.class() != nil || looksLikeClass(name) {
			return meaning{class: member}
		}
	}
	return meaning{place: &place{field: &model.FieldRef{Owner: owner.name, Name: name, Static: true}}}
}

// enclosingNamed returns the class around the code that a name such as the Outer of Outer.this means, or the current one.
func (l *lowering) enclosingNamed(n syntax.Node) *classDecl {
	if n.Last().Exists() {
		n = n.Last()
	}
	for c := l.class; c != nil; c = c.outer {
		if c.SimpleName == l.text(n) {
			return c
		}
	}
	return l.class
}

// superInstance returns the object of super.x, Outer.super.x or Interface.super.x, with the type that it is searched as.
func (l *lowering) superInstance(access syntax.Node) operand {
	qualifier := access.First()
	of := l.class
	if qualifier.Kind() != "super" {
		if of = l.enclosingNamed(qualifier); !strings.HasSuffix(l.text(qualifier), of.SimpleName) || of.SimpleName == "" {
			return operand{l.self().value, plain(l.meaningOf(qualifier, true).class.name)}
		}
	}
	return operand{l.enclosingInstance(of).value, genericClassOf(of.Class).supertypes[0]}
}

// fieldOf returns a field of an object.
func (l *lowering) fieldOf(object operand, name string) place {
	if name == "length" && object.t.name.IsArray() {
		return valuePlace(l.emit(plain(model.Int), model.Value{Op: model.Length, Args: []*model.Value{object.value}}))
	}
	if class := l.class.Lookup(object.t.name); class != nil {
		if field := class.FindField(name); field != nil {
			return fieldPlace(object.value, class.Name, field, l.seenFrom(object.t, field.Class, genericFieldOf(field)))
		}
	}
	return place{field: &model.FieldRef{Owner: object.t.name, Name: name}, operands: []*model.Value{object.value}}
}

// seenFrom returns the type of one of owner's members, for an object of type t.
func (l *lowering) seenFrom(t javaType, owner *model.Class, member javaType) javaType {
	if !member.isGeneric() {
		return member
	}
	return bindingsOf(l.class.Class, t, owner).apply(member)
}

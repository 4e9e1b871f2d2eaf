package javaparse

import (
	"slices"
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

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

func visibleField(class *model.Class, name string) *model.Field {
	if isNeverInherited(name) {
		return class.Field(name)
	}
	if field := class.FindField(name); field != nil && (field.Class == class || isInherited(field.Flags, field.Class, class)) {
		return field
	}
	return nil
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

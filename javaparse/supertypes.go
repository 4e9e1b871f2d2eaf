package javaparse

import (
	"slices"

	"cllint/model"
)

// A header holds the erased supertypes of a class.
type header struct {
	superclass model.Type
	interfaces []model.Type
}

func (c *classDecl) Supertypes() (model.Type, []model.Type) {
	h := c.resolveHeader(nil)
	return h.superclass, h.interfaces
}

// resolveHeader works out the supertypes of c. While it is among those being resolved, it has none.
func (c *classDecl) resolveHeader(resolving []*classDecl) header {
	if slices.Contains(resolving, c) || len(resolving) > MaxClassDepth {
		return header{}
	}
	return c.header.Get(func() header {
		types := erase(c.supertypes(scope{class: c, inHeader: true, erased: true, resolving: append(slices.Clip(resolving), c)}))
		return header{types[0], types[1:]}
	})
}

// supertypes returns the superclass and then the interfaces.
func (c *classDecl) supertypes(s scope) []javaType {
	if c.host != nil && c.host.field != nil && c.Nesting == model.Anonymous && c.extends[0].offset == 0 {
		return []javaType{plain(c.outer.Name)} // the body of an enum constant
	}
	var types []javaType
	for _, t := range slices.Concat(c.extends, c.implements) {
		types = append(types, s.resolve(t))
	}
	superclass := plain(model.Object)
	switch {
	case c.Name == model.Object:
		superclass = javaType{}
	case c.kind == enumClass:
		superclass = javaType{name: "java.lang.Enum", arguments: []javaType{plain(c.Name)}}
	case c.kind == recordClass:
		superclass = plain("java.lang.Record")
	case c.kind == plainClass && len(c.extends) > 0:
		// An anonymous class is made from a class or an interface, and only that type's declaration says which.
		if base := c.Lookup(types[0].name); c.Nesting != model.Anonymous || base == nil || !base.Flags.Has(model.Interface) {
			return types
		}
	}
	return append([]javaType{superclass}, types...)
}

func (c *classDecl) resolveGeneric() genericClass {
	s := scope{class: c, inHeader: true}
	generic := genericClass{supertypes: c.supertypes(s)}
	for _, parameter := range c.typeParameters {
		generic.parameters = append(generic.parameters, s.typeVariable(c.typeParameters, parameter.name))
	}
	return generic
}

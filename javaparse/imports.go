package javaparse

import (
	"iter"
	"strings"

	"cllint/model"
)

type importDecl struct {
	name             string // without any ".*"
	static, onDemand bool
}

func (i importDecl) lastPart() string { return i.name[strings.LastIndexByte(i.name, '.')+1:] }

// imported finds a simple name among a unit's own classes, its imports and its package, in Java's order.
func (s scope) imported(u *unit, name string) foundType {
	if known, cached := u.typeNames.Load(name); cached {
		return known
	}
	t := s.searchImports(u, name)
	if len(s.resolving) <= 1 || t.name != "" {
		u.typeNames.Store(name, t)
	}
	return t
}

func (s scope) searchImports(u *unit, name string) foundType {
	for _, class := range u.classes {
		if class.outer == nil && class.SimpleName == name {
			return found(class.Class)
		}
	}
	for _, imported := range u.imports {
		if !imported.onDemand && imported.lastPart() == name {
			// A static import may be of a field or method.
			if t := s.canonicalIn(u, strings.Split(imported.name, ".")); !imported.static || t.class() != nil {
				return t
			}
		}
	}
	if u.program.Declares(u.file, u.qualify(name)) {
		return foundType{name: u.qualify(name), from: u}
	}
	if t := u.publicClass("java.lang", name); t.name != "" {
		return t
	}
	for _, imported := range u.imports {
		if !imported.onDemand {
			continue
		}
		if t := u.publicClass(imported.name, name); t.name != "" {
			return t
		}
		if imported.static || isCapitalized(imported.lastPart()) {
			if t := s.memberOrGuess(s.canonicalIn(u, strings.Split(imported.name, ".")), name); t.class() != nil {
				return t
			}
		}
	}
	return foundType{}
}

func (u *unit) publicClass(pkg, simpleName string) foundType {
	name := model.Type(pkg + "." + simpleName)
	if listed := u.program.JDK(name); listed != nil && listed.Flags.Has(model.Public) { // which saves loading it from the JDK's own sources
		return foundType{name: name, from: u}
	}
	if class := u.program.Lookup(u.file, name); class != nil && class.Flags.Has(model.Public) {
		return found(class)
	}
	return foundType{}
}

// staticImports yields the classes that a member of this name may be imported from: first those that import it by name,
// in view or not, and then those in view that are imported whole.
func (s scope) staticImports(name string) iter.Seq[foundType] {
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

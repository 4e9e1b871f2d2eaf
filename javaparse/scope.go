package javaparse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cllint/model"
)

// A scope resolves the names of types at a place in a class.
type scope struct {
	class  *classDecl
	method *methodDecl // whose type parameters are visible
	piece  *piece      // whose local classes are visible
	// inHeader is set for the extends and implements clauses, which do not see the class's own members.
	inHeader bool
	// erased skips type arguments.
	erased bool
	// resolving holds the classes whose supertypes are being worked out, so that a cycle ends.
	resolving []*classDecl
	depth     int
}

// A foundType is a class that a name stands for. Most are needed only by name, so its file is loaded on demand.
type foundType struct {
	name   model.Type
	loaded *model.Class
	from   *unit // where to look for it, if it may be in view and is not loaded
}

func found(class *model.Class) foundType {
	if class == nil {
		return foundType{}
	}
	return foundType{name: class.Name, loaded: class}
}

// class returns the class, or nil if it is not in view.
func (t foundType) class() *model.Class {
	if t.from != nil {
		return t.from.program.Lookup(t.from.file, t.name)
	}
	return t.loaded
}

func (m *methodDecl) scope() scope { return scope{class: m.class, method: m} }

func (s scope) resolve(t typeAt) javaType {
	return s.readType(s.class.unit.lexerAt(t.offset)).array(t.extraDimensions)
}

// readType reads and resolves the type at a lexer.
func (s scope) readType(l *lexer) javaType {
	if s.depth++; s.depth > maxTypeDepth {
		l.skipType()
		return javaType{}
	}
	if l.skipAnnotations(); l.accept('?') {
		if l.acceptWord("extends") || l.acceptWord("super") {
			return s.readType(l)
		}
		return plain(model.Object)
	}
	at := l.start
	parts := make([]string, 0, 4)
	var arguments []javaType
	for l.kind == word {
		parts = append(parts, shared(l.text()))
		l.next()
		arguments = s.readArguments(l)
		if l.symbol != '.' || l.peek().symbol == '.' || l.peek().is("class") {
			break
		}
		l.next()
		l.skipAnnotations()
	}
	if len(parts) == 0 {
		return javaType{}
	}
	t := s.typeNamed(parts, at)
	t.arguments = arguments
	return t.array(l.dimensions())
}

func (s scope) readArguments(l *lexer) (arguments []javaType) {
	if l.symbol != '<' {
		return nil
	}
	if s.erased {
		l.skipNested('<', '>')
		return nil
	}
	for l.next(); l.symbol != '>' && l.kind != endOfFile; {
		if arguments = append(arguments, s.readType(l)); !l.accept(',') {
			break
		}
	}
	l.accept('>')
	return arguments
}

// typeNamed resolves a simple or qualified name, guessing by convention where nothing in view has it.
func (s scope) typeNamed(parts []string, at int) javaType {
	if name := model.Type(parts[0]); len(parts) == 1 && (name.IsPrimitive() || name == model.Void) {
		return plain(name)
	}
	t, variable := s.lookup(parts[0], at)
	if variable.variable != "" {
		return variable
	}
	if t.name == "" && (len(parts) == 1 || isCapitalized(parts[0])) {
		t = s.guess(parts[0])
	}
	if t.name == "" {
		return plain(s.canonical(parts).name)
	}
	for _, part := range parts[1:] {
		t = s.memberOrGuess(t, part)
	}
	return plain(t.name)
}

// guess places a simple name that nothing declares or imports in the unit's own package.
func (s scope) guess(name string) foundType {
	u := s.class.unit
	return foundType{name: u.qualify(name), loaded: u.program.LookupAuxiliary(u.file, u.qualify(name))}
}

func isCapitalized(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// lookup finds the class or type variable that a simple name means at an offset, from the innermost scope outwards.
func (s scope) lookup(name string, at int) (class foundType, variable javaType) {
	u := s.class.unit
	for s.class != nil {
		if local := s.piece.localClass(name, at); local != nil {
			return found(local.Class), javaType{}
		}
		if s.method != nil {
			if variable = s.typeVariable(s.method.typeParameters, name); variable.variable != "" {
				return foundType{}, variable
			}
		}
		if variable = s.typeVariable(s.class.typeParameters, name); variable.variable != "" {
			return foundType{}, variable
		}
		if !s.inHeader {
			if class = s.ownMember(name); class.name != "" {
				return class, javaType{}
			}
		}
		s = s.outside()
	}
	return s.imported(u, name), javaType{}
}

// outside returns the scope around the class.
func (s scope) outside() scope {
	s.class, s.piece, s.method, s.inHeader = s.class.outer, s.class.host, nil, false
	if s.piece != nil {
		s.method = s.piece.method
	}
	return s
}

// localClass returns the innermost local class of that name that is in scope at an offset.
func (p *piece) localClass(name string, at int) *classDecl {
	if p != nil {
		for _, local := range slices.Backward(p.locals) {
			if local.SimpleName == name && local.extent.start <= at && at < local.scopeEnd {
				return local
			}
		}
	}
	return nil
}

func (s scope) typeVariable(parameters []typeParameter, name string) javaType {
	i := slices.IndexFunc(parameters, func(p typeParameter) bool { return p.name == name })
	if i < 0 {
		return javaType{}
	}
	variable := javaType{name: model.Object, variable: name}
	if s.erased = true; parameters[i].bound != (typeAt{}) {
		variable.name = s.resolve(parameters[i].bound).name
	}
	return variable
}

func (s scope) ownMember(name string) foundType {
	if known, cached := s.class.typeNames.Load(name); cached {
		return known
	}
	member := found(s.member(s.class.Class, name))
	if len(s.resolving) == 0 {
		s.class.typeNames.Store(name, member)
	}
	return member
}

// member finds a member class that owner declares or inherits.
func (s scope) member(owner *model.Class, name string) *model.Class {
	ancestors := []*model.Class{owner}
	for i := 0; i < min(len(ancestors), model.MaxHierarchy); i++ {
		class := ancestors[i]
		var member *model.Class
		var supertypes header
		if c, isSource := class.Decl.(*classDecl); isSource {
			if j := slices.IndexFunc(c.nested, func(n *classDecl) bool { return n.SimpleName == name && n.host == nil }); j >= 0 {
				member = c.nested[j].Class
			} else if !isNeverInherited(name) {
				supertypes = c.resolveHeader(s.resolving)
			}
		} else if member = class.Lookup(class.Name + "$" + model.Type(name)); member == nil {
			supertypes.superclass, supertypes.interfaces = class.Decl.Supertypes()
		}
		if member != nil && (i == 0 || isInherited(member.Flags, class, owner)) {
			return member
		}
		for _, supertype := range append([]model.Type{supertypes.superclass}, supertypes.interfaces...) {
			if next := class.Lookup(supertype); next != nil && supertype != model.Object && !slices.Contains(ancestors, next) {
				ancestors = append(ancestors, next)
			}
		}
	}
	return nil
}

// isNeverInherited reports whether a name is so basic that no supertype is loaded to see whether a member hides it.
func isNeverInherited(name string) bool {
	return name == "String" || name == "Object" || name == "Class" || name == "ClassLoader"
}

// isInherited reports whether heir inherits a member with these flags from an ancestor.
func isInherited(flags model.Flags, ancestor, heir *model.Class) bool {
	return flags.Has(model.Public|model.Protected) || !flags.Has(model.Private) && ancestor.Name.Package() == heir.Name.Package()
}

func (s scope) memberOrGuess(owner foundType, name string) foundType {
	if class := owner.class(); class != nil {
		if member := s.member(class, name); member != nil {
			return found(member)
		}
	}
	return foundType{name: owner.name + "$" + model.Type(name)}
}

// canonical resolves a fully qualified name.
func (s scope) canonical(parts []string) foundType { return s.canonicalIn(s.class.unit, parts) }

func (s scope) canonicalIn(u *unit, parts []string) foundType {
	top := slices.IndexFunc(parts, isCapitalized)
	if top < 0 {
		top = len(parts) - 1
	}
	prefix := func(last int) model.Type { return model.Type(strings.Join(parts[:last+1], ".")) }
	if !u.program.Declares(u.file, prefix(top)) { // against convention, then
		for last := 1; last < min(len(parts), maxTypeDepth); last++ {
			if last != top && u.program.Declares(u.file, prefix(last)) {
				top = last
				break
			}
		}
	}
	t := foundType{name: prefix(top), from: u}
	for _, part := range parts[top+1:] {
		t = s.memberOrGuess(t, part)
	}
	return t
}

package javaparse

import (
	"slices"

	"cllint/model"
)

// member reads a field, method, constructor or initializer of c.
func (s *skimmer) member(d declaration, c *classDecl) {
	s.openLiteral = nil
	if s.symbol == '{' {
		c.initializers = append(c.initializers, s.block(d, c, &piece{static: d.flags.Has(model.Static)}))
		s.attach(d)
		return
	}
	typeParameters := s.typeParameters()
	if s.is(c.SimpleName) && (s.peek().symbol == '(' || s.peek().symbol == '{' && c.kind == recordClass) {
		s.method(d, c, &methodDecl{typeParameters: typeParameters}, model.Constructor)
		return
	}
	t, ok := s.typeHere()
	switch _, atModifier := modifierFlag(s.text()); {
	case ok && atModifier: // the word before it is left over from something else
		s.flaws = append(s.flaws, flaw{t.offset, "syntax error before a member of " + c.SimpleName})
	case !ok || s.kind != word:
		s.stray(d, c)
	case s.peek().symbol == '(':
		s.method(d, c, &methodDecl{typeParameters: typeParameters, result: t}, s.word())
	default:
		s.fields(d, c, t)
	}
}

// stray steps over something that is no member.
func (s *skimmer) stray(d declaration, c *classDecl) {
	problem := flaw{s.start, "syntax error in a declaration of " + c.SimpleName + ", which was left out"}
	s.flaws = append(s.flaws, problem)
	for s.kind != endOfFile && s.symbol != ';' && s.symbol != '{' && (s.symbol != '}' || c.body.start == 0) {
		s.next()
	}
	if s.symbol == '{' {
		s.block(d, c, &piece{})
	}
	skipped := extent{d.start, s.start}
	// Nothing can be said of a loader that may have lost one of these.
	if s.holds(skipped, "loadClass", "findClass", "findResource", "getResource", "ParallelCapable") {
		s.abandon(problem.at, "syntax error in a declaration of "+c.SimpleName)
	}
}

// method reads a method or constructor from its name on.
func (s *skimmer) method(d declaration, c *classDecl, m *methodDecl, name string) {
	at, flags := s.token(), d.flags
	body := &piece{static: flags.Has(model.Static), method: m}
	s.next()
	if s.symbol == '{' {
		m.form, m.parameters, flags = compactConstructor, c.components, flags|c.varargs
	} else {
		parameters, varargs, ok := s.parameters()
		if m.parameters, flags = parameters, flags|varargs; !ok {
			body.flaw = &flaw{s.start, "syntax error"}
		}
	}
	m.result.extraDimensions = s.dimensions()
	if s.acceptWord("throws") {
		m.throws = s.typeList()
	}
	if s.acceptWord("default") { // the value of an annotation's element
		s.expression(c, &piece{})
	}
	for s.symbol != '{' && s.symbol != ';' && s.symbol != '}' && s.kind != endOfFile {
		body.flaw = &flaw{s.start, "syntax error"}
		s.next()
	}
	if d.lombokLock {
		body.flaw = &flaw{d.start, "Lombok gives it a lock that cannot be seen"}
	}
	if s.symbol == '{' {
		m.body = s.block(d, c, body)
	} else if s.accept(';'); !flags.Has(model.Native) {
		flags |= model.Abstract
	}
	if name == model.Constructor && len(body.locals) > 0 {
		end := s.unit.endOfPrologue(body)
		for _, local := range body.locals {
			local.early = local.extent.start < end
		}
	}
	if c.kind == interfaceClass && !flags.Has(model.Private) {
		flags |= model.Public
	}
	m.extent = s.attach(d)
	c.addMethod(m, name, flags, s.unit.span(at))
}

// endOfPrologue returns where the this(...) or super(...) of a constructor's body ends, or 0 if it has none.
func (u *unit) endOfPrologue(body *piece) int {
	l := lexer{code: u.code[:body.end], end: body.start + 1}
	depth, chained := 0, false
	for l.next(); l.kind != endOfFile; l.next() {
		switch {
		case l.symbol == '{':
			depth++
		case l.symbol == '}':
			depth--
		case depth > 0:
		case chained && l.symbol == ';':
			return l.start
		case l.is("this") || l.is("super"):
			chained = chained || l.peek().symbol == '('
		}
	}
	return 0
}

func (s *skimmer) parameters() (parameters []parameter, varargs model.Flags, ok bool) {
	if !s.accept('(') {
		return nil, 0, false
	}
	parameters = s.scratch[:0]
	defer func() { s.scratch, parameters = parameters, slices.Clone(parameters) }()
	for !s.accept(')') {
		start := s.start
		s.skipVariableModifiers()
		t, isType := s.typeHere()
		for s.accept('.') {
			varargs, t.extraDimensions = model.Varargs, 1
		}
		name := shared(s.skipName())
		if !isType || name == "" {
			return parameters, 0, false
		}
		t.extraDimensions += s.dimensions()
		if name != "this" { // a receiver parameter is only there to be annotated
			parameters = append(parameters, parameter{name, t, extent{start, s.previous}})
		}
		if !s.accept(',') && s.symbol != ')' {
			return parameters, 0, false
		}
	}
	return parameters, varargs, true
}

func (s *skimmer) fields(d declaration, c *classDecl, t typeAt) {
	flags := d.flags
	if c.kind == interfaceClass {
		flags |= model.Public | model.Static | model.Final
	}
	for more := true; more && s.kind == word; more = s.accept(',') {
		f := &fieldDecl{name: s.token(), t: t}
		c.fields = append(c.fields, c.newField(f, s.word(), flags))
		s.next()
		f.t.extraDimensions = s.dimensions()
		if s.accept('=') {
			f.initializer = s.expression(c, &piece{static: flags.Has(model.Static), field: f})
			c.initializers = append(c.initializers, f.initializer)
		}
	}
	if !s.accept(';') {
		s.flaws = append(s.flaws, flaw{s.previous, "syntax error after a field of " + c.SimpleName})
	}
	s.attach(d)
}

func (s *skimmer) enumConstants(c *classDecl) {
	for more := true; more; more = s.accept(',') {
		d := s.modifiers()
		if s.kind != word {
			return
		}
		f := &fieldDecl{name: s.token(), known: &javaType{name: c.Name}}
		c.fields = append(c.fields, c.newField(f, s.word(), model.Public|model.Static|model.Final|model.Enum))
		f.initializer = &piece{extent: f.name, static: true, field: f}
		c.initializers = append(c.initializers, f.initializer)
		if s.next(); s.symbol == '(' {
			s.stepOver(c, f.initializer, noMargin, func() bool { return s.symbol != '(' })
		}
		if s.symbol == '{' {
			c.Flags &^= model.Final
			s.anonymousClass(extent{}, f.name, c, f.initializer)
		}
		f.initializer.end = s.previous
		s.attach(d)
	}
}

func (s *skimmer) typeHere() (t typeAt, ok bool) {
	t.offset = s.start
	return t, s.skipType() > 0
}

func (s *skimmer) typeList() []typeAt {
	var types []typeAt
	for more := true; more; more = s.accept(',') {
		if t, ok := s.typeHere(); ok {
			types = append(types, t)
		}
	}
	return types
}

func (s *skimmer) typeParameters() []typeParameter {
	if !s.accept('<') {
		return nil
	}
	var parameters []typeParameter
	for more := true; more; more = s.accept(',') {
		s.skipAnnotations()
		parameter := typeParameter{name: string(s.skipName())}
		if s.acceptWord("extends") {
			for parameter.bound, _ = s.typeHere(); s.accept('&'); {
				s.skipType()
			}
		}
		parameters = append(parameters, parameter)
	}
	s.accept('>')
	return parameters
}

package javaparse

import (
	"fmt"

	"cllint/model"
)

func (s *skimmer) atClass() bool {
	if s.is("class") || s.is("interface") || s.is("enum") || s.is("record") || s.symbol == '@' {
		name := s.peek()
		after := name.peek()
		switch {
		case s.symbol == '@':
			return name.is("interface")
		case s.is("record"):
			return name.kind == word && (after.symbol == '(' || after.symbol == '<')
		}
		return name.kind == word
	}
	return false
}

func (s *skimmer) newClass(name string, flags model.Flags, at extent, outer *classDecl, host *piece) *classDecl {
	u := s.unit
	c := &classDecl{unit: u, outer: outer, host: host}
	c.Class = &model.Class{Name: u.qualify(name), SimpleName: name, Flags: flags, Program: u.program, File: u.file, Span: u.span(at), Decl: c}
	u.classes = append(u.classes, c)
	if outer == nil {
		return c
	}
	outer.nested = append(outer.nested, c)
	c.Name, c.Nesting = outer.Name+"$"+model.Type(name), model.Member
	if host != nil {
		if outer.numbered == nil {
			outer.numbered = map[string]int{}
		}
		outer.numbered[name]++
		host.locals = append(host.locals, c)
		c.Name, c.Nesting = model.Type(fmt.Sprintf("%s$%d%s", outer.Name, outer.numbered[name], name)), model.Local
		if name == "" {
			c.Nesting = model.Anonymous
		}
	} else if outer.kind == interfaceClass {
		c.Flags |= model.Public | model.Static
	}
	return c
}

// class reads a named class from its keyword on.
func (s *skimmer) class(d declaration, outer *classDecl, host *piece) {
	s.accept('@')
	kind, flags := plainClass, d.flags
	switch string(s.text()) {
	case "interface":
		kind, flags = interfaceClass, flags|model.Interface|model.Abstract
	case "enum":
		kind, flags = enumClass, flags|model.Enum|model.Final
	case "record":
		kind, flags = recordClass, flags|model.Final
	}
	if kind != plainClass && outer != nil {
		flags |= model.Static
	}
	s.next()
	c := s.newClass(s.word(), flags, s.token(), outer, host)
	s.next()
	c.kind, c.typeParameters = kind, s.typeParameters()
	c.Generic = len(c.typeParameters) > 0
	if kind == recordClass {
		c.components, c.varargs, _ = s.parameters()
	}
	if s.acceptWord("extends") {
		c.extends = s.typeList()
	}
	if s.acceptWord("implements") {
		c.implements = s.typeList()
	}
	if s.acceptWord("permits") {
		s.typeList()
	}
	s.classBody(c)
	c.extent = s.attach(d)
	c.Extent = s.unit.span(c.extent)
}

func (s *skimmer) anonymousClass(base, at extent, outer *classDecl, host *piece) {
	c := s.newClass("", 0, at, outer, host)
	c.extends = []typeAt{{offset: base.start}}
	s.classBody(c)
	c.extent, c.Extent = c.body, s.unit.span(c.body)
}

func (s *skimmer) classBody(c *classDecl) {
	c.body.start = s.start
	if !s.accept('{') {
		s.abandon(s.start, "syntax error in the declaration of "+c.SimpleName)
	}
	if s.depth++; s.depth > MaxClassDepth {
		s.abandon(s.start, fmt.Sprintf("classes are nested more than %d deep", MaxClassDepth))
	}
	if c.kind == enumClass {
		s.enumConstants(c)
	}
	for s.symbol != '}' && s.kind != endOfFile {
		if s.accept(';') {
			continue
		}
		if d := s.modifiers(); s.atClass() {
			s.class(d, c, nil)
		} else {
			s.member(d, c)
		}
	}
	if !s.accept('}') {
		s.abandon(c.body.start, "a class is not closed")
	}
	s.depth--
	c.body.end = s.previous
}

package javaparse

import (
	"bytes"
	"go/token"
	"iter"
	"sort"

	"cllint/model"
)

var _ model.Anchors = (*classDecl)(nil)

func (c *classDecl) BodySyntax() *model.Syntax {
	if c.body.end == 0 {
		return nil
	}
	return c.newSyntax(nil, model.ClassBody, model.NoRole, c.body)
}

func (c *classDecl) MethodSyntax(method *model.Method) *model.Syntax {
	if m, isSource := method.Decl.(*methodDecl); isSource && m.form == written && m.body != nil {
		return c.outline(m.body)
	}
	return nil
}

func (c *classDecl) FieldSyntax(field *model.Field) *model.Syntax {
	f := field.Decl.(*fieldDecl)
	if f.initializer == nil {
		return nil
	}
	if _, alone := f.declaration(); !alone {
		return nil
	}
	return c.outline(f.initializer)
}

func (c *classDecl) InitializerSyntax(at model.Span) *model.Syntax {
	start := c.unit.offsetOf(at.Pos)
	i := sort.Search(len(c.initializers), func(i int) bool { return c.initializers[i].end > start })
	if i == len(c.initializers) || !c.initializers[i].contains(start) {
		return nil
	}
	return c.outline(c.initializers[i])
}

// declaration returns the extent of an initialized field's declaration, if that has nothing but modifiers, a type and
// the field. Otherwise it returns the field's own part.
func (f *fieldDecl) declaration() (whole extent, alone bool) {
	u := f.class.unit
	if f.known != nil {
		return f.initializer.named(), false
	}
	whole.start = u.modifiersBefore(f.t.offset)
	name, semicolon := u.lexerAt(f.t.offset), u.lexerAt(f.initializer.end)
	name.skipType()
	before := bytes.TrimRight(u.code[:whole.start], " \t\r\n")
	if name.start != f.name.start || semicolon.symbol != ';' || !bytes.ContainsAny(before[max(0, len(before)-1):], ";{}") {
		return f.initializer.named(), false
	}
	return extent{whole.start, semicolon.end}, true
}

// modifiersBefore returns where the modifiers that lead up to an offset start.
func (u *unit) modifiersBefore(offset int) int {
	for {
		end := len(bytes.TrimRight(u.code[:offset], " \t\r\n"))
		start := end - len(lastWord(u.code[:end]))
		if _, isModifier := modifierFlag(u.code[start:end]); !isModifier || len(u.commentsIn(extent{start, end})) > 0 {
			return offset
		}
		offset = start
	}
}

func (c *classDecl) TypeNamed(name string, at model.Span) model.Type {
	found, _ := scope{class: c}.lookup(name, c.unit.offsetOf(at.Pos))
	return found.name
}

func (c *classDecl) Imports() (pkg model.Span, imports []model.Import) {
	l := c.unit.lexerAt(0)
	for l.skipAnnotations(); l.is("package") || l.is("import"); {
		start, isPackage := l.start, l.is("package")
		l.next()
		imported := model.Import{Static: l.acceptWord("static")}
		for ; l.kind != endOfFile && l.symbol != ';'; l.next() {
			imported.Name += string(l.text())
		}
		if imported.Span = c.unit.span(extent{start, l.end}); isPackage {
			pkg = imported.Span
		} else {
			imports = append(imports, imported)
		}
		l.next()
	}
	return pkg, imports
}

func (c *classDecl) Tokens(span model.Span) iter.Seq2[model.Span, string] {
	return func(yield func(model.Span, string) bool) {
		u := c.unit
		end := u.offsetOf(span.End)
		for l := u.lexerAt(u.offsetOf(span.Pos)); l.start < end && yield(u.span(l.token()), string(l.text())); {
			l.next()
		}
	}
}

func (c *classDecl) Comments(span model.Span) (comments []model.Span) {
	u := c.unit
	for _, comment := range u.commentsIn(extent{u.offsetOf(span.Pos), u.offsetOf(span.End)}) {
		comments = append(comments, u.span(comment))
	}
	return comments
}

func (u *unit) commentsIn(e extent) []extent {
	first := sort.Search(len(u.comments), func(i int) bool { return u.comments[i].end > e.start })
	rest := u.comments[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].start >= e.end })]
}

func (c *classDecl) Occurrences(name string) int {
	return len(c.unit.names()[name])
}

// offsetOf converts a position to an offset in the code. It undoes [unit.span].
func (u *unit) offsetOf(pos token.Pos) int {
	offset := u.file.Offset(pos)
	if len(u.shifts) == 0 {
		return offset
	}
	return sort.Search(len(u.code), func(i int) bool { return originalOffset(u.shifts, i) >= offset })
}

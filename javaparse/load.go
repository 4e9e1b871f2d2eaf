// Package javaparse reads Java source into the model, with no class path and as little parsing as it can.
//
// A skimmer finds the declarations of a file. Tree-sitter parses one body or initializer at a time, when the model
// first asks for it. Names are resolved in Java's own order against whatever the program has in view; one that cannot
// be resolved leaves its value untyped, and nothing else.
package javaparse

import (
	"fmt"
	"go/token"
	"sync/atomic"
	"unicode/utf8"
	"unsafe"

	"cllint/model"
)

// A unit is one source file. Offsets are those of its code, which has had its \u escapes translated.
type unit struct {
	program *model.Program
	file    *model.File
	code    []byte
	shifts  []shift

	pkg      string
	imports  []importDecl
	classes  []*classDecl // all of them, in the order that they start
	comments []extent
	// recovering is the time that the parser has spent on pieces with errors, which it can be very slow at.
	recovering atomic.Int64

	typeNames model.Cache[string, foundType] // what the imports and the package make of simple names
	words     model.Cache[string, []int]     // where each is, outside comments
	searches  atomic.Int32
	nameIndex model.Lazy[map[string][]int]
}

// An extent is a stretch of a unit's code.
type extent struct{ start, end int }

func (e extent) contains(offset int) bool { return e.start <= offset && offset < e.end }

// A flaw is a syntax error.
type flaw struct {
	at   int
	what string
}

// Load reads the declarations in the file's text. It fails if they cannot be told apart; an error inside one member
// costs only that member.
func Load(program *model.Program, file *model.File) error {
	if file.Text == nil {
		file.Text = []byte{}
	}
	program.AddFile(file, len(file.Text))
	u := &unit{program: program, file: file}
	u.code, u.shifts = translateEscapes(file.Text)

	s := bestSkim(u)
	if s.fatal != nil {
		return fmt.Errorf("line %d: %s", file.Line(u.point(s.fatal.at).Pos), u.describe(*s.fatal))
	}
	if len(s.flaws) > 0 { // the first is enough to go and look
		program.Skip(file, u.point(s.flaws[0].at), u.describe(s.flaws[0]))
	}
	for _, class := range u.classes {
		class.complete()
		file.Classes = append(file.Classes, class.Class)
	}
	return nil
}

func (u *unit) describe(f flaw) string {
	if !utf8.Valid(u.code) {
		return f.what + "; the file is not valid UTF-8, so it may need --encoding"
	}
	return f.what
}

func (u *unit) errorAt(f flaw) error {
	return &model.PlacedError{Span: u.point(f.at), Cause: u.describe(f)}
}

func (u *unit) span(e extent) model.Span {
	if u.shifts == nil {
		return u.file.Span(e.start, e.end)
	}
	return u.file.Span(originalOffset(u.shifts, e.start), originalOffset(u.shifts, e.end))
}

func (u *unit) point(offset int) model.Span { return u.span(extent{offset, offset}) }

func (u *unit) covers(e extent, pos token.Pos) bool { return u.span(e).Contains(pos) }

func (u *unit) text(e extent) string { return shared(u.code[e.start:e.end]) }

// shared returns some of a unit's code as a string without copying it, which is safe since the code never changes.
func shared(code []byte) string { return unsafe.String(unsafe.SliceData(code), len(code)) }

// lexerAt returns a lexer at the first token from an offset on.
func (u *unit) lexerAt(offset int) *lexer {
	l := &lexer{code: u.code, end: offset}
	l.next()
	return l
}

func (u *unit) qualify(name string) model.Type {
	if u.pkg == "" {
		return model.Type(name)
	}
	return model.Type(u.pkg + "." + name)
}

package javaparse

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// MaxMemberSize is the most code in one body or initializer. A class file has room for 64 KB of a method's instructions.
const MaxMemberSize = 1 << 20

var errMemberTooLarge = fmt.Errorf("it has over %d MB of code", MaxMemberSize>>20)

// maxRecovery is how long a file's syntax errors may take before the rest of it is given up.
const maxRecovery = 2 * time.Second

var errTooManyErrors = errors.New("its file has too many syntax errors")

type parsedPiece struct {
	node syntax.Node
	err  error
}

// parse returns the block or the expression that a piece is. An enum constant reads as a call.
func (u *unit) parse(p *piece) (syntax.Node, error) {
	parsed := p.parsed.Get(func() parsedPiece {
		node, err := u.parseNow(p)
		if syntaxError, ok := errors.AsType[*syntax.Error](err); ok {
			err = u.errorAt(flaw{min(max(p.start, syntaxError.Offset), p.end), "syntax error"})
		}
		return parsedPiece{node, err}
	})
	return parsed.node, parsed.err
}

func (u *unit) parseNow(p *piece) (syntax.Node, error) {
	if p.flaw != nil {
		return syntax.Node{}, u.errorAt(*p.flaw)
	}
	prefix, suffix := "", ""
	if p.field != nil {
		prefix, suffix = "T f=", ";"
	}
	m := masker{lexer: lexer{code: u.code[:p.end], end: p.start}, base: p.start - len(prefix), locals: p.locals}
	m.masked = append(append([]byte(prefix), bytes.Repeat([]byte(" "), p.end-p.start)...), suffix...)
	if err := m.mask(); err != nil {
		return syntax.Node{}, err
	}
	if time.Duration(u.recovering.Load()) > maxRecovery {
		return syntax.Node{}, errTooManyErrors
	}
	root, took, err := syntax.Parse(m.masked, m.base)
	if err != nil {
		u.recovering.Add(int64(took))
		return syntax.Node{}, err
	}
	node := root.First()
	if p.field != nil {
		node = node.Field("declarator").Field("value")
	}
	if !node.Exists() || root.First() != root.Last() {
		return syntax.Node{}, &syntax.Error{Offset: p.start}
	}
	return node, nil
}

// CountErrors parses a whole source text, and returns how many of its members have a syntax error.
func CountErrors(text []byte) int {
	program, file := model.NewProgram(nil), &model.File{Text: text}
	if Load(program, file) != nil {
		return len(text)
	}
	count := len(program.Problems())
	for _, class := range file.Classes {
		c := class.Decl.(*classDecl)
		pieces := slices.Clone(c.initializers)
		for _, method := range c.methods {
			if body := declOf(method).body; body != nil {
				pieces = append(pieces, body)
			}
		}
		for _, p := range pieces {
			if _, err := c.unit.parse(p); err != nil {
				count++
			}
		}
	}
	return count
}

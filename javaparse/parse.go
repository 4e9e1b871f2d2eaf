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

// A masker copies code, token by token and to the same offsets, in a form that the grammar takes whatever Java release
// it is from. Names, types, literals and patterns are read afterwards from the code itself, so all that the parser needs
// is their extent. Comments, annotations and the classes inside are left out.
type masker struct {
	lexer
	masked []byte
	base   int // the offset in the code of masked[0]
	locals []*classDecl
}

func (m *masker) fill(e extent, c byte) {
	for i := e.start; i < e.end; i++ {
		m.masked[i-m.base] = c
	}
}

// keep copies the current token and moves on.
func (m *masker) keep() {
	for i, c := range m.text() {
		if c >= 0x80 {
			c = '$'
		}
		m.masked[m.start-m.base+i] = c
	}
	m.next()
}

func (m *masker) mask() error {
	size, depth := 0, 0
	for m.next(); m.kind != endOfFile; {
		if size += m.end - m.start; size > MaxMemberSize {
			return errMemberTooLarge
		}
		if m.symbol == '(' || m.symbol == '{' || m.symbol == '[' {
			depth++
		} else if m.symbol == ')' || m.symbol == '}' || m.symbol == ']' {
			depth--
		}
		if depth > syntax.MaxDepth {
			return syntax.ErrTooDeep
		}
		switch {
		case len(m.locals) > 0 && m.start >= m.locals[0].extent.start:
			m.maskClass()
		case m.symbol == '@' && !m.peek().is("interface"):
			if m.peek().is("Cleanup") {
				return errors.New("it has a resource that Lombok closes, which cannot be seen")
			}
			m.skipAnnotations()
		case m.kind == literal && m.end-m.start > len(`""`):
			m.fill(m.token(), '\'')
			m.fill(extent{m.start + 1, m.end - 1}, 'x')
			m.next()
		case m.kind == word:
			m.maskWord()
		default:
			m.keep()
		}
	}
	return nil
}

// maskClass leaves nothing of an anonymous class's body, and of a local class a statement that is just a name.
func (m *masker) maskClass() {
	class := m.locals[0]
	m.locals = m.locals[1:]
	if class.Nesting == model.Local {
		m.fill(extent{class.extent.start, class.extent.start + 1}, '$')
		m.fill(extent{class.extent.end - 1, class.extent.end}, ';')
	}
	m.end = max(m.end, class.extent.end)
	m.next()
}

func (m *masker) maskWord() {
	switch start := m.start; string(m.text()) {
	case "final":
		m.next()
	case "this", "super":
		// The grammar has a constructor call only as a first statement, so it is made an ordinary call.
		if m.keep(); m.symbol == '(' {
			m.masked[start-m.base] = '$'
		}
	case "instanceof":
		m.keep()
		m.maskPattern(true)
	case "case":
		for m.keep(); m.maskPattern(false) && m.symbol == ','; {
			m.keep()
		}
	default:
		m.keep()
	}
}

// maskPattern makes one name of a pattern, or of a type where that will do, and reports whether there was one.
func (m *masker) maskPattern(orType bool) bool {
	ahead := m.lexer
	for ahead.skipAnnotations(); ahead.acceptWord("final"); {
	}
	if ahead.skipType() == 0 {
		return false
	}
	if ahead.symbol == '(' {
		ahead.skipNested('(', ')')
	} else if ahead.kind == word && !ahead.is("instanceof") {
		ahead.next()
	} else if !orType {
		return false
	}
	m.fill(extent{m.start, ahead.previous}, '$')
	m.lexer = ahead
	return true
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
		for _, method := range c.Methods {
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

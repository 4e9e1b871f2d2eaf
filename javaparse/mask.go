package javaparse

import (
	"errors"

	"cllint/javaparse/syntax"
	"cllint/model"
)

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
	ahead.skipVariableModifiers()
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

package javaparse

import (
	"iter"
	"slices"
	"sync"

	"cllint/model"
)

// A tokenList holds the tokens of a piece, without those of the classes in it, so that they can be read in both directions.
// An index out of range reads as no token.
type tokenList struct {
	of     *piece
	code   []byte
	tokens []listedToken
}

var tokenLists = sync.Pool{New: func() any { return new(tokenList) }}

type listedToken struct {
	start, end int32
	kind       tokenKind
	symbol     byte
	partner    int32 // the bracket that matches this one
	parent     int32 // the open bracket around it, or -1
}

// read lists the tokens of a piece, and reports whether it has at most so many tokens, and brackets that match.
func (t *tokenList) read(code []byte, p *piece, most int) bool {
	if t.of == p { // as it often is, for one word after another
		return true
	}
	const bytesPerToken = 6
	t.of, t.code, t.tokens = nil, code, slices.Grow(t.tokens[:0], min(most, (p.end-p.start)/bytesPerToken))
	l, locals, open := lexer{code: code[:p.end], end: p.start}, p.locals, int32(-1)
	for l.next(); l.kind != endOfFile; l.next() {
		if len(locals) > 0 && l.start >= locals[0].extent.start {
			l.kind, l.symbol, l.end, locals = punctuation, ';', max(l.end, locals[0].extent.end), locals[1:]
		}
		token, index := listedToken{start: int32(l.start), end: int32(l.end), kind: l.kind, symbol: l.symbol, parent: open}, int32(len(t.tokens))
		switch l.symbol {
		case '(', '[', '{':
			open = index
		case ')', ']', '}':
			if open < 0 {
				return false
			}
			t.tokens[open].partner = index
			token.partner, token.parent, open = open, t.tokens[open].parent, t.tokens[open].parent
		}
		if t.tokens = append(t.tokens, token); len(t.tokens) > most {
			return false
		}
	}
	if open < 0 {
		t.of = p
	}
	return open < 0
}

func (t *tokenList) at(i int) listedToken {
	if i < 0 || i >= len(t.tokens) {
		return listedToken{}
	}
	return t.tokens[i]
}

func (t *tokenList) bytes(i int) []byte { return t.code[t.at(i).start:t.at(i).end] }
func (t *tokenList) partner(i int) int  { return int(t.tokens[i].partner) }
func (t *tokenList) parent(i int) int   { return int(t.tokens[i].parent) }

func (t *tokenList) is(i int, text string) bool { return string(t.bytes(i)) == text }

// named yields the tokens that are names with a word in them.
func (t *tokenList) named(word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		text, kind := model.CutWord(word)
		for i, token := range t.tokens {
			length := int(token.end - token.start)
			if (length == len(text) || length > len(text) && kind == model.Anywhere) && model.IsInName(word, t.bytes(i)) && !yield(i) {
				return
			}
		}
	}
}

// hasAssignment reports whether there is an = that is no part of a comparison, outside brackets.
func (t *tokenList) hasAssignment(from, to int) bool {
	for i := t.next(from, "="); i < to && t.isOneOf(i, "="); i = t.next(i+1, "=") {
		if !t.isOneOf(i-1, "=!<>") && !t.isOneOf(i+1, "=") {
			return true
		}
	}
	return false
}

// isOneOf reports whether a token is one of the punctuation marks.
func (t *tokenList) isOneOf(i int, symbols string) bool {
	symbol := t.at(i).symbol
	for j := range len(symbols) {
		if symbols[j] == symbol {
			return true
		}
	}
	return false
}

// isName reports whether a token is a word, and not a keyword that an expression or a label can follow.
func (t *tokenList) isName(i int) bool {
	switch string(t.bytes(i)) {
	case "return", "throw", "yield", "assert", "case", "else", "do", "break", "continue", "new", "instanceof", "if", "while", "for", "switch":
		return false
	}
	return t.at(i).kind == word
}

// next returns the first of the punctuation marks from a token on, outside any brackets that open meanwhile,
// or else the end of the brackets around it.
func (t *tokenList) next(i int, symbols string) int {
	for ; i < len(t.tokens) && !t.isOneOf(i, symbols) && !t.isOneOf(i, ")]}"); i++ {
		if t.isOneOf(i, "([{") {
			i = t.partner(i)
		}
	}
	return i
}

// startOfPrimary returns where the chain of names, calls and indexes that ends before a token starts, or -1 for a
// chain that holds anything else.
func (t *tokenList) startOfPrimary(end int) int {
	for i := end - 1; ; i -= 2 {
		for t.isOneOf(i, "]") {
			i = t.partner(i) - 1
		}
		if t.isOneOf(i, ")") {
			if i = t.partner(i); t.isName(i - 1) {
				i--
			} else if t.isOneOf(i-1, ">") { // perhaps the arguments of a generic constructor
				return -1
			}
		} else if !t.isName(i) && t.at(i).kind != literal {
			return -1
		}
		if t.is(i-1, "new") || t.isOneOf(i-1, ">") && t.isOneOf(i+1, "(") && !t.isOneOf(i-2, "-") {
			return -1
		} else if !t.isOneOf(i-1, ".") {
			return i
		}
	}
}

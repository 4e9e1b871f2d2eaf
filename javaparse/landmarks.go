package javaparse

import (
	"bytes"
	"iter"
)

// The functions here look at a few tokens around a place that a byte search has found, in code that has been through
// [Unescaper.Searchable]. They do not know whether that place is in a comment, so they may find too much, but never too little.

// PackageName returns the package that the code declares, or nil if that is not plain to see.
// It also returns the code without the comments that it starts with.
func PackageName(code []byte) (name, rest []byte) {
	l := lexer{code: code}
	l.next()
	if rest = code[l.start:]; !l.is("package") {
		return nil, rest
	}
	l.next()
	start := l.start
	for l.kind == word && l.end+1 < len(code) && code[l.end] == '.' && isWordByte[code[l.end+1]] {
		l.next()
		l.next()
	}
	if end := l.end; end < len(code) && code[end] == ';' {
		return code[start:end], rest
	}
	return nil, rest
}

// maxLookAhead bounds the look past one keyword, so that a file full of them costs no more than its length allows.
const maxLookAhead = 2048

// SupertypeNames yields the simple names in the list of types that starts at an offset, after extends or implements.
func SupertypeNames(code []byte, offset int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if offset < len(code) && isWordByte[code[offset]] {
			return
		}
		l := lexer{code: code[:min(len(code), offset+maxLookAhead)], end: offset}
		for more := true; more; {
			var name []byte
			for dotted := true; dotted; dotted = l.symbol == '.' {
				l.next()
				l.skipAnnotations()
				if l.kind != word {
					return
				}
				name = l.text()
				if l.next(); l.symbol == '<' {
					l.skipNested('<', '>')
				}
			}
			// A bound of a wildcard or type parameter, or prose, goes on in some other way.
			more = l.symbol == ','
			if !more && l.symbol != '{' && l.kind != endOfFile && !l.is("implements") && !l.is("permits") || !yield(name) {
				return
			}
		}
	}
}

// CreatedName returns the name around an offset, if it may be the base of an anonymous class, and else nil.
func CreatedName(code []byte, offset int) []byte {
	end := offset
	for end < min(len(code), offset+maxLookAhead) && isWordByte[code[end]] {
		end++
	}
	l := lexer{code: code[:min(len(code), end+maxLookAhead)], end: end}
	if l.next(); l.symbol != '(' && l.symbol != '<' {
		return nil
	}
	start := offset
	for start > max(0, offset-maxLookAhead) && isWordByte[code[start-1]] {
		start--
	}
	// What else has this shape is a method, such as getClassLoader, or a constructor's declaration.
	before := bytes.TrimRight(code[max(0, start-maxLookAhead):start], " ")
	follows := func(word string) bool { return bytes.HasSuffix(before, []byte(word)) }
	if 'a' <= code[start] && code[start] <= 'z' && !follows("new") || follows("private") || follows("protected") || follows("public") {
		return nil
	}
	if l.symbol == '<' {
		l.skipNested('<', '>')
	}
	for depth := 0; l.kind != endOfFile && (depth > 0 || l.symbol == '('); l.next() {
		if l.symbol == '(' {
			depth++
		} else if l.symbol == ')' {
			depth--
		}
	}
	if l.symbol != '{' && l.kind != endOfFile {
		return nil
	}
	return code[start:end]
}

var mayStartClassName = func() (table [256]bool) {
	for c := range table {
		table[c] = 'A' <= c && c <= 'Z' || c == '"' || c == '\'' || c == '/'
	}
	return table
}()

// ClassNames yields the capitalized names in the code, but for the types of declarations.
// Like the next function, and unlike those above, it reads all the code.
func ClassNames(code []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		l := lexer{code: code}
		for at := 1; at < len(code); at++ {
			for at < len(code)-1 && !mayStartClassName[code[at]] {
				at++
			}
			start := at
			if code[at] < 'A' { // perhaps a comment or a literal
				l.end = at
				l.next()
				if start, at = l.start, l.start; l.kind != word {
					at = l.end - 1
					continue
				}
			}
			for at < len(code) && isWordByte[code[at]] {
				at++
			}
			declares := at+1 < len(code) && code[at] == ' ' && isWordByte[code[at+1]]
			if 'A' <= code[start] && code[start] <= 'Z' && !isWordByte[code[start-1]] && !declares && !yield(code[start:at]) {
				return
			}
			at = max(start, at-1)
		}
	}
}

// AnonymousBases yields the simple name of what each anonymous class in the code is made from.
func AnonymousBases(code []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var open [][]byte // for each open parenthesis, the name that new gave it, if any
		var name, created []byte
		for l, inNew := (lexer{code: code}), false; l.end < len(code); {
			switch l.next(); {
			case l.symbol == '{' && created != nil && !yield(created):
				return
			case l.kind == word && l.is("new"):
				inNew = true
			case inNew && l.kind == word:
				name = l.text()
			case inNew && l.symbol == '<':
				l.skipNested('<', '>')
				l.end = l.previous
			case l.symbol == '(':
				open, name, inNew = append(open, name), nil, false
			case l.symbol == ')' && len(open) > 0:
				created, open = open[len(open)-1], open[:len(open)-1]
				continue
			case l.symbol != '.':
				name, inNew = nil, false
			}
			created = nil
		}
	}
}

package javaparse

import (
	"bytes"
	"iter"

	"cllint/model"
)

// Occurrences yields where a word of a [model.Trigger] is in code, in comments too.
func Occurrences(code []byte, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := range model.Offsets(code, Spelling(word)) {
			if IsWordAt(code, at, word) && !yield(at) {
				return
			}
		}
	}
}

// Spelling returns the text to search source for, to find a word.
func Spelling(word string) string {
	text, kind := model.CutWord(word)
	if kind == model.LiteralEnd {
		return text + `"`
	}
	return text
}

// IsWordAt reports whether the text of a word, which is at an offset, is there as the kind of word that it must be.
func IsWordAt(code []byte, at int, word string) bool {
	text, kind := model.CutWord(word)
	end := at + len(text)
	switch {
	case kind == model.Anywhere:
		return true
	case kind == model.LiteralEnd:
		return end < len(code) && code[end] == '"'
	case end < len(code) && isWordByte[code[end]], at > 0 && isWordByte[code[at-1]]:
		return false
	}
	before := bytes.TrimRight(code[max(0, at-maxLookAhead):at], " \t\r\n")
	after := lexer{code: code[:min(len(code), end+maxLookAhead)], end: end}
	if after.next(); kind == model.AssignedName {
		return isAssignment(before, after)
	}
	isDeclared := at > 0 && code[at-1] == ' ' && isResultType(bytes.TrimRight(code[max(0, at-maxLookAhead):at], " "))
	return !isDeclared && isCallOrReference(before, after)
}

// isCallOrReference reports whether the name between some code and a token may be called, or be part of a method reference.
func isCallOrReference(before []byte, after lexer) bool {
	return after.symbol == '(' || after.symbol == '<' || after.symbol == ':' && after.peek().symbol == ':' ||
		after.kind == endOfFile || // the next token is too far to see
		bytes.HasSuffix(before, []byte("::")) || bytes.HasSuffix(before, []byte(">"))
}

// isResultType reports whether code certainly ends in a type, so that the name after it is being declared.
func isResultType(before []byte) bool {
	last := lastWord(before)
	return string(last) == "void" || isCapitalized(shared(last)) && !bytes.Contains(before[1+bytes.LastIndexByte(before, '\n'):], []byte("@")) ||
		bytes.HasSuffix(before, []byte("<?>"))
}

func lastWord(code []byte) []byte {
	start := len(code)
	for start > 0 && isWordByte[code[start-1]] {
		start--
	}
	return code[start:]
}

// isAssignment reports whether the name between some code and a token may be written to.
func isAssignment(before []byte, after lexer) bool {
	for after.accept(')') {
	}
	rest := after.code[after.start:]
	operator := rest[:len(rest)-len(bytes.TrimLeft(rest, "+-*/%&|^<>"))]
	statement := before[1+bytes.LastIndexAny(before, ";{}"):]
	increments := func(code []byte) bool {
		return bytes.Contains(code, []byte("++")) || bytes.Contains(code, []byte("--"))
	}
	return len(rest) == len(operator) || rest[len(operator)] == '=' && !bytes.HasPrefix(rest, []byte("==")) || increments(operator) || increments(statement)
}

// InComment reports whether an offset is plainly in a comment: its line starts with //, or is in the middle of a block
// whose lines all start with a star. It does not see every comment.
func InComment(code []byte, at int) bool {
	for end := at; at-end < maxCommentLookBack; {
		start := bytes.LastIndexByte(code[max(0, end-maxLookAhead):end], '\n') + 1 + max(0, end-maxLookAhead)
		line := bytes.TrimLeft(code[start:end], " \t")
		switch {
		case start == 0 || code[start-1] != '\n' || bytes.Contains(line, []byte("*/")) || bytes.ContainsRune(bytes.TrimRight(line, "\r"), '\r'):
			return false
		case bytes.HasPrefix(line, []byte("/*")) || end == at && bytes.HasPrefix(line, []byte("//")):
			return true
		case !bytes.HasPrefix(line, []byte("*")):
			return false
		}
		end = start - 1
	}
	return false
}

const maxCommentLookBack = 16 << 10

package javaparse

import (
	"bytes"
	"iter"

	"cllint/model"
)

// Occurrences yields where a word of a [model.Trigger] is in code, from an offset on, in comments too.
func Occurrences(code []byte, from int, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		text, _ := model.CutWord(word)
		for at := from; at <= len(code); at++ {
			distance := bytes.Index(code[at:], []byte(text))
			if at += distance; distance < 0 || IsWordAt(code, at, word) && !yield(at) {
				return
			}
		}
	}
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
	case end < len(code) && isWordByte[code[end]]:
		return false
	}
	before := bytes.TrimRight(code[max(0, at-maxLookAhead):at], " \t\r\n")
	after := lexer{code: code[:min(len(code), end+maxLookAhead)], end: end}
	after.next()
	return after.symbol == '(' || after.symbol == '<' || after.is(":") && after.peek().is(":") || after.kind == endOfFile || bytes.HasSuffix(before, []byte("::")) || bytes.HasSuffix(before, []byte(">"))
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

package javaparse

import "bytes"

var isStructural = [256]bool{'{': true, '}': true, '(': true, ')': true, '"': true, '\'': true, '/': true}

// skipPlainBlock steps over a block if it certainly holds no class and nothing amiss, and reports whether it did.
// Nearly all blocks are plain, and looking only at their brackets is four times as fast as reading their tokens.
func (s *skimmer) skipPlainBlock() bool {
	if s.byIndentation || s.hasRemarks || s.openLiteral != nil {
		return false
	}
	comments, flawed := len(s.unit.comments), false
	l := lexer{code: s.code, comment: s.comment, flaw: func(int, string) { flawed = true }}
	end := l.endOfPlainBlock(s.start)
	if end == 0 || flawed {
		s.unit.comments = s.unit.comments[:comments]
		return false
	}
	s.end = end
	s.next()
	return true
}

// endOfPlainBlock returns where a block ends, or 0 if a brace in it may be that of a class.
func (l *lexer) endOfPlainBlock(start int) int {
	code, depth := l.code, 1
	parentheses := make([]int, 0, 16)
	lastOpened, lastComment := 0, 0 // where the last closed parenthesis opened, and where the last comment ended
	for at := start + 1; ; {
		for at < len(code) && !isStructural[code[at]] {
			at++
		}
		if at == len(code) {
			return 0
		}
		switch at++; code[at-1] {
		case '(':
			parentheses = append(parentheses, at-1)
		case ')':
			if len(parentheses) == 0 {
				return 0
			}
			lastOpened, parentheses = parentheses[len(parentheses)-1], parentheses[:len(parentheses)-1]
		case '{':
			before := bytes.TrimRight(code[:at-1], " \t\r\n")
			if depth++; len(before) == lastComment || !opensStatements(before, lastOpened) {
				return 0
			}
		case '}':
			if depth--; depth == 0 {
				return at
			}
		case '/':
			if at < len(code) && (code[at] == '/' || code[at] == '*') {
				at = l.endOfComment(at - 1)
				lastComment = len(bytes.TrimRight(code[:at], " \t"))
			}
		default:
			at = l.endOfLiteral(at - 1)
		}
	}
}

// opensStatements reports whether a brace after some code certainly opens statements or the elements of an array.
func opensStatements(before []byte, lastOpened int) bool {
	switch before[len(before)-1] {
	case ']', '=', '{', '}', ',', ';', ':':
		return true
	case '>':
		return bytes.HasSuffix(before, []byte("->"))
	case ')':
		before = bytes.TrimRight(before[:lastOpened], " ")
	}
	switch string(lastWord(before)) {
	case "if", "else", "for", "while", "do", "switch", "try", "catch", "finally", "synchronized":
		return true
	}
	return false
}

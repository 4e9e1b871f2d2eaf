package javaparse

import "bytes"

type tokenKind uint8

const (
	endOfFile   tokenKind = iota
	word                  // an identifier, a keyword or a number
	literal               // a string, a text block or a character
	punctuation           // one byte of an operator or separator
)

// A lexer splits code into just the tokens that are needed to find declarations. It is at its current token.
type lexer struct {
	code       []byte
	kind       tokenKind
	start, end int
	previous   int // where the token before ended
	// symbol is the byte of a punctuation token, and 0 for any other.
	symbol byte
	// flaw is called for a comment or literal that is not closed, and comment for every comment. Either may be nil.
	flaw    func(at int, what string)
	comment func(start, end int)
}

var isWordByte = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= 0x80 || c == '_' || c == '$' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
	}
	return table
}()

func (l *lexer) text() []byte { return l.code[l.start:l.end] }

func (l lexer) is(text string) bool { return string(l.code[l.start:l.end]) == text }

func (l *lexer) next() {
	code, at := l.code, l.end
	l.previous = at
	for l.symbol = 0; at < len(code); {
		c := code[at]
		switch {
		case c <= ' ':
			for at++; at+4 < len(code) && string(code[at:at+4]) == "    "; at += 4 {
			}
			continue
		case isWordByte[c]:
			l.kind, l.start = word, at
			for at++; at < len(code) && isWordByte[code[at]]; at++ {
			}
		case c == '"' || c == '\'':
			l.kind, l.start, at = literal, at, l.endOfLiteral(at)
		case c == '/' && at+1 < len(code) && (code[at+1] == '/' || code[at+1] == '*'):
			at = l.endOfComment(at)
			continue
		default:
			l.kind, l.symbol, l.start, at = punctuation, c, at, at+1
		}
		l.end = at
		return
	}
	l.kind, l.start, l.end = endOfFile, len(code), len(code)
}

func (l *lexer) token() extent { return extent{l.start, l.end} }

func (l *lexer) accept(symbol byte) bool {
	if l.symbol != symbol {
		return false
	}
	l.next()
	return true
}

func (l *lexer) acceptWord(text string) bool {
	if !l.is(text) {
		return false
	}
	l.next()
	return true
}

// peek returns a lexer at the token after the current one.
func (l lexer) peek() lexer {
	l.flaw, l.comment = nil, nil
	l.next()
	return l
}

func (l *lexer) endOfComment(start int) int {
	end := len(l.code)
	if l.code[start+1] == '/' {
		end = start + lineLength(l.code[start:])
	} else {
		// Documentation is full of stars and has few slashes.
		for at := start + 3; ; at++ {
			slash := -1
			if at < len(l.code) {
				slash = bytes.IndexByte(l.code[at:], '/')
			}
			if slash < 0 {
				l.report(start, "a comment is not closed")
				break
			}
			if at += slash; l.code[at-1] == '*' {
				end = at + 1
				break
			}
		}
	}
	if l.comment != nil {
		l.comment(start, end)
	}
	return end
}

func lineLength(code []byte) int {
	const step = 256 // so that a file with only one kind of line end is not searched to its end for the other
	for at := 0; at < len(code); at += step {
		part := code[at:min(len(code), at+step)]
		whole := len(part)
		for _, end := range [...]byte{'\n', '\r'} {
			if length := bytes.IndexByte(part, end); length >= 0 {
				part = part[:length]
			}
		}
		if len(part) < whole {
			return at + len(part)
		}
	}
	return len(code)
}

const textBlockQuotes = `"""`

func (l *lexer) endOfLiteral(start int) int {
	code, quote := l.code, l.code[start:start+1]
	isBlock := bytes.HasPrefix(code[start:], []byte(textBlockQuotes))
	if isBlock {
		quote = code[start : start+len(textBlockQuotes)]
	}
	at := start + len(quote)
	for ; at < len(code) && (isBlock || code[at] != '\n' && code[at] != '\r'); at++ {
		if code[at] == '\\' {
			at++
		} else if code[at] == quote[0] && bytes.HasPrefix(code[at:], quote) {
			return at + len(quote)
		}
	}
	l.report(start, "a string or character literal is not closed")
	return min(at, len(code))
}

func (l *lexer) report(at int, what string) {
	if l.flaw != nil {
		l.flaw(at, what)
	}
}

// skipAnnotations moves past any annotations at the current token.
func (l *lexer) skipAnnotations() {
	for l.symbol == '@' && l.skipAnnotation() {
	}
}

func (l *lexer) skipAnnotation() bool {
	if l.peek().is("interface") {
		return false
	}
	l.next()
	if l.skipName(); l.symbol == '(' {
		l.skipNested('(', ')')
	}
	return true
}

// skipVariableModifiers moves past what may stand before the type of a parameter or pattern.
func (l *lexer) skipVariableModifiers() {
	for l.skipAnnotations(); l.acceptWord("final"); {
		l.skipAnnotations()
	}
}

// skipName moves past a qualified name, and returns its last part.
func (l *lexer) skipName() (last []byte) {
	for l.kind == word {
		last = l.text()
		if l.next(); l.symbol != '.' || l.peek().kind != word {
			break
		}
		l.next()
	}
	return last
}

// skipNested moves from an opening bracket past the one that closes it, and returns where that ends.
// It gives up at a semicolon, which is never in type arguments or an annotation.
func (l *lexer) skipNested(open, close byte) (end int) {
	for depth := 0; l.kind != endOfFile && l.symbol != ';'; {
		if l.symbol == open {
			depth++
		} else if l.symbol == close {
			depth--
		}
		end = l.end
		if l.next(); depth == 0 {
			break
		}
	}
	return end
}

// skipType moves past a type, and returns where its name and arguments end, or 0 if there is no type here.
func (l *lexer) skipType() (end int) {
	for {
		if l.skipAnnotations(); l.kind != word {
			return 0
		}
		end = l.end
		if l.next(); l.symbol == '<' {
			end = l.skipNested('<', '>')
		}
		if l.symbol != '.' || l.peek().symbol == '.' {
			break
		}
		l.next()
	}
	l.dimensions()
	return end
}

// dimensions moves past empty pairs of brackets, and counts them.
func (l *lexer) dimensions() (count int) {
	for l.skipAnnotations(); l.symbol == '[' && l.peek().symbol == ']'; l.skipAnnotations() {
		l.next()
		l.next()
		count++
	}
	return count
}

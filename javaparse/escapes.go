package javaparse

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// An Unescaper translates \u escapes, reusing its memory. The zero value is ready to use.
type Unescaper struct{ code []byte }

// Searchable returns text with its escapes translated if any is of a printable ASCII character, so that it can be
// searched for words. The result is good until the next call.
func (u *Unescaper) Searchable(text []byte) []byte {
	for at, r, size := nextEscape(text, 0); size > 0; at, r, size = nextEscape(text, at+size) {
		// Some files have megabytes of escapes, in tables of characters and in translated messages. The rest of such a line
		// is taken to be more of the same.
		if at > 0 && text[at-1] == '"' || r > unicode.MaxASCII {
			size += max(0, bytes.IndexByte(text[at+size:min(len(text), at+size+maxLookAhead)], '\n'))
		} else if ' ' <= r && r <= '~' {
			u.code = translate(slices.Grow(u.code[:0], len(text)), text, nil)
			return u.code
		}
	}
	return text
}

// A shift says that code from an offset on lies so many bytes later in the text that it was translated from.
type shift struct{ from, by int32 }

// translateEscapes replaces \u escapes by the characters that they stand for, as a compiler does before all else.
func translateEscapes(text []byte) (code []byte, shifts []shift) {
	if _, _, size := nextEscape(text, 0); size == 0 {
		return text, nil
	}
	code = translate(make([]byte, 0, len(text)), text, &shifts)
	return code, shifts
}

func translate(code, text []byte, shifts *[]shift) []byte {
	copied := 0
	for at, r, size := nextEscape(text, 0); size > 0; at, r, size = nextEscape(text, copied) {
		if utf16.IsSurrogate(r) {
			if low, more := decodeEscape(text[at+size:]); utf16.DecodeRune(r, low) != utf8.RuneError {
				r, size = utf16.DecodeRune(r, low), size+more
			}
		}
		if copied < at {
			code = append(code, text[copied:at]...)
		}
		if code, copied = utf8.AppendRune(code, r), at+size; shifts != nil {
			*shifts = append(*shifts, shift{int32(len(code)), int32(copied - len(code))})
		}
	}
	return append(code, text[copied:]...)
}

// nextEscape finds the first \u escape from an offset on. Its size is 0 if there is none.
func nextEscape(text []byte, from int) (at int, r rune, size int) {
	for at = from; at < len(text); at += 2 { // so that an escaped backslash starts no escape
		if text[at] != '\\' { // in tables of characters, one escape follows another
			distance := bytes.IndexByte(text[at:], '\\')
			if distance < 0 {
				break
			}
			at += distance
		}
		if r, size = decodeEscape(text[at:]); size > 0 {
			return at, r, size
		}
	}
	return 0, 0, 0
}

// hexValues holds -1 for a byte that is not a digit.
var hexValues = func() (values [256]int8) {
	for c := range values {
		values[c] = -1
	}
	for value := range int8(16) {
		values["0123456789abcdef"[value]], values["0123456789ABCDEF"[value]] = value, value
	}
	return values
}()

// decodeEscape reads the \u escape at the start of text. Its size is 0 if there is none.
func decodeEscape(text []byte) (r rune, size int) {
	if len(text) < len(`\u0000`) || text[0] != '\\' || text[1] != 'u' {
		return 0, 0
	}
	for size = 2; size+4 < len(text) && text[size] == 'u'; size++ {
	}
	digits := text[size : size+4]
	r = rune(hexValues[digits[0]])<<12 | rune(hexValues[digits[1]])<<8 | rune(hexValues[digits[2]])<<4 | rune(hexValues[digits[3]])
	if r < 0 {
		return 0, 0
	}
	return r, size + 4
}

// originalOffset converts an offset in translated code to one in the text.
func originalOffset(shifts []shift, offset int) int {
	after, _ := slices.BinarySearchFunc(shifts, offset+1, func(s shift, from int) int { return int(s.from) - from })
	if after == 0 {
		return offset
	}
	return offset + int(shifts[after-1].by)
}

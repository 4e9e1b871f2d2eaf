package javaparse

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// Unescape returns text with the \u escapes of ASCII letters translated, so that it can be searched for words.
// Text that has none is returned as it is.
func Unescape(text []byte) []byte {
	for rest := text; ; {
		at := bytes.IndexByte(rest, '\\')
		if at < 0 || at+6 > len(rest) {
			return text
		}
		if e := rest[at : at+6]; e[1] == 'u' && (e[2] == 'u' || e[2] == '0' && e[3] == '0' && '2' <= e[4] && e[4] <= '7') {
			code, _ := translateEscapes(text)
			return code
		}
		rest = rest[at+2:]
	}
}

// A shift says that code from an offset on lies so many bytes later in the text that it was translated from.
type shift struct{ from, by int }

// translateEscapes replaces \u escapes by the characters that they stand for, as a compiler does before all else.
func translateEscapes(text []byte) (code []byte, shifts []shift) {
	copied := 0
	for at := 0; at < len(text); {
		next := bytes.IndexByte(text[at:], '\\')
		if next < 0 {
			break
		}
		at += next
		r, size := decodeEscape(text[at:])
		if size == 0 {
			at += 2 // so that an escaped backslash starts no escape
			continue
		}
		if low, more := decodeEscape(text[at+size:]); utf16.DecodeRune(r, low) != utf8.RuneError {
			r, size = utf16.DecodeRune(r, low), size+more
		}
		if code == nil {
			code = make([]byte, 0, len(text))
		}
		code = utf8.AppendRune(append(code, text[copied:at]...), r)
		at += size
		copied = at
		shifts = append(shifts, shift{len(code), at - len(code)})
	}
	if code == nil {
		return text, nil
	}
	return append(code, text[copied:]...), shifts
}

// decodeEscape reads the \u escape at the start of text. Its size is 0 if there is none.
func decodeEscape(text []byte) (r rune, size int) {
	if !bytes.HasPrefix(text, []byte(`\u`)) {
		return 0, 0
	}
	for size = 2; size < len(text) && text[size] == 'u'; size++ {
	}
	if size+4 > len(text) {
		return 0, 0
	}
	unit, err := strconv.ParseUint(string(text[size:size+4]), 16, 16)
	if err != nil {
		return 0, 0
	}
	return rune(unit), size + 4
}

// originalOffset converts an offset in translated code to one in the text.
func originalOffset(shifts []shift, offset int) int {
	after, _ := slices.BinarySearchFunc(shifts, offset+1, func(s shift, from int) int { return s.from - from })
	if after == 0 {
		return offset
	}
	return offset + shifts[after-1].by
}

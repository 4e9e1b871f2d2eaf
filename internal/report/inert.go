package report

import (
	"bytes"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// An inertWriter escapes, in JSON or XML, what the encoders leave as it is but a terminal or a CI log would act on.
// Those characters can only be inside strings, where the escape means the same. Each write must be whole characters.
type inertWriter struct {
	w io.Writer
	// escape formats one character.
	escape string
}

const (
	jsonEscape = `\u%04x`
	xmlEscape  = "&#x%x;"
)

func (i inertWriter) Write(text []byte) (int, error) {
	copied := 0
	for at, size := 0, 1; at < len(text); at += size {
		if size = 1; text[at] < 0x7f && text[at] != '#' {
			continue
		}
		var r rune
		if r, size = utf8.DecodeRune(text[at:]); isActive(r) || bytes.HasPrefix(text[at:], []byte("##")) {
			if _, err := fmt.Fprintf(i.w, "%s"+i.escape, text[copied:at], r); err != nil {
				return copied, err
			}
			copied = at + size
		}
	}
	_, err := i.w.Write(text[copied:])
	return len(text), err
}

// isActive reports whether a character controls a terminal, or reorders the text around it.
func isActive(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

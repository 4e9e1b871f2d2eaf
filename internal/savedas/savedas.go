// Package savedas gives tests a text in the forms that editors and systems save it in.
package savedas

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Forms holds, by name, the ways to save a text that need no setting to read.
var Forms = map[string]func(text string) []byte{
	"crlf":             func(text string) []byte { return []byte(strings.ReplaceAll(text, "\n", "\r\n")) },
	"cr":               func(text string) []byte { return []byte(strings.ReplaceAll(text, "\n", "\r")) },
	"no-final-newline": func(text string) []byte { return []byte(strings.TrimRight(text, "\n")) },
	"dos-end-of-file":  func(text string) []byte { return []byte(text + "\x1a") },
	"utf8-bom":         func(text string) []byte { return []byte("\ufeff" + text) },
	"utf16le":          func(text string) []byte { return wide(binary.LittleEndian, text) },
	"utf16be":          func(text string) []byte { return wide(binary.BigEndian, text) },
}

func wide(order binary.AppendByteOrder, text string) []byte {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

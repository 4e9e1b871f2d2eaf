package javaparse

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"cllint/model"
)

// literalValue returns the type and value of a boolean, integer, character or string literal.
func literalValue(text string) (model.Type, model.Constant, bool) {
	switch {
	case text == "true" || text == "false":
		return model.Boolean, model.BoolOf(text == "true"), true
	case text != "" && '0' <= text[0] && text[0] <= '9':
		return integerValue(text)
	case len(text) < len(`""`): // too short for its quotes
	case strings.HasPrefix(text, textBlockQuotes) && len(text) >= 2*len(textBlockQuotes):
		return model.String, model.StringOf(unquote(stripIndent(text[len(textBlockQuotes) : len(text)-len(textBlockQuotes)]))), true
	case text[0] == '"':
		return model.String, model.StringOf(unquote(text[1 : len(text)-1])), true
	case text[0] == '\'':
		r, _ := utf8.DecodeRuneInString(unquote(text[1 : len(text)-1]))
		return model.Char, model.IntOf(int64(r)), true
	}
	return "", model.Constant{}, false
}

func integerValue(text string) (model.Type, model.Constant, bool) {
	digits := strings.TrimRight(text, "lL")
	n, err := strconv.ParseUint(strings.ReplaceAll(digits, "_", ""), 0, 64)
	if digits != text {
		return model.Long, model.IntOf(int64(n)), err == nil
	}
	return model.Int, model.IntOf(int64(int32(n))), err == nil
}

func unquote(quoted string) string {
	const escapes, meanings = "btnfrs", "\b\t\n\f\r "
	var text strings.Builder
	for {
		before, rest, _ := strings.Cut(quoted, `\`)
		if text.WriteString(before); rest == "" {
			return text.String()
		}
		length := 1
		if i := strings.IndexByte(escapes, rest[0]); i >= 0 {
			text.WriteByte(meanings[i])
		} else if octal := len(rest) - len(strings.TrimLeft(rest, "01234567")); octal > 0 {
			if length = min(octal, 3); rest[0] > '3' {
				length = min(octal, 2)
			}
			code, _ := strconv.ParseUint(rest[:length], 8, 8) // those digits always fit
			text.WriteRune(rune(code))
		} else if rest[0] != '\n' { // which joins two lines of a text block
			text.WriteByte(rest[0])
		}
		quoted = rest[length:]
	}
}

// stripIndent removes the first line of a text block, its common margin, and the blank space that ends its lines.
func stripIndent(block string) string {
	const blank = " \t\f"
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(block), "\n")[1:]
	margin := len(block)
	for i, line := range lines {
		if rest := strings.TrimLeft(line, blank); rest != "" || i == len(lines)-1 {
			margin = min(margin, len(line)-len(rest))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[min(margin, len(line)):], blank)
	}
	return strings.Join(lines, "\n")
}

package javaparse

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cllint/model"
)

func (f *fieldDecl) Constant() (model.Constant, bool) {
	if constant := f.constantValue(nil); constant != nil {
		return *constant, true
	}
	return model.Constant{}, false
}

// constantOf returns the value of a constant variable, or nil.
func constantOf(field *model.Field, evaluating []*fieldDecl) *model.Constant {
	if f, isSource := field.Decl.(*fieldDecl); isSource {
		return f.constantValue(evaluating)
	}
	if constant, ok := field.Decl.Constant(); ok {
		return &constant
	}
	return nil
}

// maxConstantChain is how many constants may each be defined by the next.
const maxConstantChain = 500

func (f *fieldDecl) constantValue(evaluating []*fieldDecl) *model.Constant {
	if !f.Flags.Has(model.Final) || f.Flags.Has(model.Enum) || f.initializer == nil ||
		slices.Contains(evaluating, f) || len(evaluating) > maxConstantChain {
		return nil
	}
	return f.constant.Get(func() *model.Constant {
		u := f.class.unit
		if !holdsConstants(f.Type()) || !mayBeConstant(lexer{code: u.code[:f.initializer.end], end: f.initializer.start}) {
			return nil
		}
		if first := u.lexerAt(f.initializer.start); first.end == f.initializer.end {
			if _, constant, ok := literalValue(string(first.text())); ok {
				return &constant
			}
		}
		return f.evaluate(append(slices.Clip(evaluating), f))
	})
}

func holdsConstants(t model.Type) bool {
	return t == model.String || t.IsPrimitive() && t != model.Float && t != model.Double
}

// mayBeConstant rules out, without parsing, the expressions that call or create anything.
func mayBeConstant(l lexer) bool {
	for l.next(); l.kind != endOfFile; {
		wasWord := l.kind == word
		if l.is("new") || l.is("null") || l.symbol == '{' {
			return false
		}
		if l.next(); wasWord && l.symbol == '(' {
			return false
		}
	}
	return true
}

// evaluate lowers the initializer on its own, and sees whether the builder folds it to a constant.
func (f *fieldDecl) evaluate(evaluating []*fieldDecl) *model.Constant {
	holder := &model.Method{Class: f.Class, Flags: f.Flags & model.Static, Span: f.Span}
	l := newLowering(holder, scope{class: f.class}, &progress{evaluating: evaluating})
	l.Return(l.expression(l.enter(f.initializer), javaType{}).value)
	body, err := l.finish(nil)
	if err != nil {
		return nil
	}
	var constant *model.Constant
	for v := range body.Values() {
		switch {
		case v.Op == model.Return && v.Args[0].Op == model.Const:
			constant = &v.Args[0].Constant
		case v.Op != model.Const && v.Op != model.Goto && v.Op != model.This:
			return nil
		}
	}
	return constant
}

// literalValue returns the type and value of a boolean, integer, character or string literal.
func literalValue(text string) (model.Type, model.Constant, bool) {
	switch {
	case text == "true" || text == "false":
		return model.Boolean, model.BoolOf(text == "true"), true
	case len(text) < 2 && (text == "" || text[0] < '0' || text[0] > '9'):
		return "", model.Constant{}, false
	case strings.HasPrefix(text, textBlockQuotes) && len(text) >= 2*len(textBlockQuotes):
		return model.String, model.StringOf(unquote(stripIndent(text[len(textBlockQuotes) : len(text)-len(textBlockQuotes)]))), true
	case text[0] == '"':
		return model.String, model.StringOf(unquote(text[1 : len(text)-1])), true
	case text[0] == '\'':
		r, _ := utf8.DecodeRuneInString(unquote(text[1 : len(text)-1]))
		return model.Char, model.IntOf(int64(r)), true
	}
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

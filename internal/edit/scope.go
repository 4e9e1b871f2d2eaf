package edit

import (
	"slices"
	"unicode"

	"cllint/model"
)

// declaredBy returns the names that a statement may bring into scope for those that follow it.
func declaredBy(statement *model.Syntax) (names []string) {
	if statement.Is(model.LocalDeclaration) {
		for _, declarator := range statement.Children[1:] {
			names = append(names, declarator.Name())
		}
	}
	// A local class is named by the word after its keyword. A pattern's variable comes last in its test.
	previous, inPattern := "", false
	for _, text := range statement.Class.Anchors().Tokens(statement.Span) {
		isName := unicode.IsLetter(rune(text[0])) || text[0] == '_' || text[0] == '$'
		if isName && (statement.Is(model.LocalClass) && slices.Contains([]string{"class", "record", "enum", "interface"}, previous) ||
			inPattern && previous != "instanceof" && previous != ".") {
			names = append(names, text)
		}
		inPattern = text == "instanceof" || inPattern && text != ")" && text != "&" && text != "|" && text != ";"
		previous = text
	}
	return names
}

// usesAny reports whether some code, or what follows it in its parent, holds any of the names.
func usesAny(from *model.Syntax, names []string) bool {
	return from != nil && slices.ContainsFunc(names, func(name string) bool {
		return count(from.Class, model.Span{Pos: from.Span.Pos, End: from.Parent.Span.End}, name) > 0
	})
}

// escaping returns the statements from first to last that declare a name which is used after them.
func escaping(first, last *model.Syntax) (statements []*model.Syntax) {
	for s := first; s != last.Next(); s = s.Next() {
		if usesAny(last.Next(), declaredBy(s)) {
			statements = append(statements, s)
		}
	}
	return statements
}

// hoist splits the declarations from first to last whose variables are used after them, so that they can be wrapped.
// It returns the lines that declare those variables.
func (f *Fix) hoist(first, last *model.Syntax) (declarations []string) {
	for _, statement := range escaping(first, last) {
		variable, t := Variable(statement), statement.Part(model.TypeRole)
		value := variable.Part(model.ValueRole)
		if !f.require(len(variable.Parts()) == 2 && value != nil && value.Text()[0] != '{' && t.Text() != "var") {
			return nil
		}
		head := model.Span{Pos: statement.Span.Pos, End: variable.Span.Pos}
		file := statement.Class.File
		// A constant must stay one, and an annotation may be about the value.
		f.require(file.Line(head.Pos) == file.Line(head.End) && file.Slice(head)[0] != '@' && !value.Is(model.Literal))
		declarations = append(declarations, string(file.Slice(head))+variable.Name()+";")
		f.replaceCode(statement.Class, head, "")
	}
	return declarations
}

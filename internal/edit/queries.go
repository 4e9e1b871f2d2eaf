package edit

import (
	"bytes"
	"slices"
	"strconv"
	"unicode"

	"cllint/model"
)

// maxMember is the size in bytes of the largest member that is restructured. Each finding in a member may look through
// all of it, and nobody could review such a change to a larger one.
const maxMember = 16 << 10

// IsSmall reports whether a member is present, and small enough for a fix to look through.
func IsSmall(member *model.Syntax) bool {
	return member != nil && member.Span.End-member.Span.Pos <= maxMember
}

// Count returns how often a word occurs in some code, with the classes inside it.
func Count(s *model.Syntax, word string) int {
	if s == nil {
		return 0
	}
	return count(s.Class, s.Span, word)
}

func count(class *model.Class, span model.Span, word string) (n int) {
	for _, text := range class.Anchors().Tokens(span) {
		if text == word {
			n++
		}
	}
	return n
}

func isInComments(class *model.Class, word string) bool {
	file := class.File
	return slices.ContainsFunc(class.Anchors().Comments(file.Span(0, len(file.Text))), func(comment model.Span) bool {
		words := bytes.FieldsFunc(file.Slice(comment), func(r rune) bool { return !unicode.IsLetter(r) })
		return slices.ContainsFunc(words, func(other []byte) bool { return string(other) == word })
	})
}

// FreshName returns a name for a new variable in a member: the first of those given that it does not use yet.
func (f *Fix) FreshName(at *model.Syntax, names ...string) string {
	member := at.Member()
	if !f.require(IsSmall(member)) {
		return ""
	}
	for i := 0; ; i++ {
		name := names[min(i, len(names)-1)]
		if i >= len(names) {
			name += strconv.Itoa(i - len(names) + 2)
		}
		if Count(member, name) == 0 {
			return name
		}
	}
}

// IsAssigned reports whether a member assigns to a variable other than where it declares it.
func IsAssigned(at *model.Syntax, name string) bool {
	for s := range at.Member().All() {
		if s.Is(model.Assignment) && s.Part(model.LeftRole).Text() == name {
			return true
		}
	}
	return false
}

// Parameter returns the name of a method's parameter, or nothing if it does not keep its value throughout.
func Parameter(method *model.Syntax, i int) string {
	if name := method.Argument(i).Text(); IsSmall(method) && !IsAssigned(method, name) {
		return name
	}
	return ""
}

// Variable returns the declarator of a statement that declares just one variable.
func Variable(statement *model.Syntax) *model.Syntax {
	if !statement.Is(model.LocalDeclaration) || len(statement.Children) != 2 {
		return nil
	}
	return statement.Child(1)
}

// Initialized returns the statement that declares one variable with an expression as its value, and that variable's name.
func Initialized(value *model.Syntax) (statement *model.Syntax, name string) {
	if value == nil || value.Role != model.ValueRole || Variable(value.Up().Up()) == nil {
		return nil, ""
	}
	return value.Parent.Parent, value.Parent.Name()
}

// Stores is [Initialized] that also takes a statement which assigns the expression to a variable.
func Stores(value *model.Syntax) (statement *model.Syntax, name string) {
	assignment := value.Up()
	if target := assignment.Part(model.LeftRole); assignment.Is(model.Assignment) && target.Is(model.Identifier) && target != value {
		return Statement(assignment), target.Text()
	}
	return Initialized(value)
}

// Declares reports whether a variable of some name is declared anywhere in some code.
func Declares(code *model.Syntax, name string) bool {
	for s := range code.All() {
		if s.Is(model.Declarator) && s.Name() == name {
			return true
		}
	}
	return false
}

// Catches reports whether some code is a try statement with a clause that names any of the exceptions.
func Catches(try *model.Syntax, exceptions ...string) bool {
	return try.Is(model.TryStatement) && slices.ContainsFunc(try.Children, func(clause *model.Syntax) bool {
		return clause.Is(model.CatchClause) && slices.ContainsFunc(exceptions, func(name string) bool {
			return count(try.Class, model.Span{Pos: clause.Span.Pos, End: clause.Child(0).Span.Pos}, name) > 0
		})
	})
}

// Statement returns the statement that consists of an expression.
func Statement(expression *model.Syntax) *model.Syntax {
	if !expression.Up().Is(model.ExpressionStatement) {
		return nil
	}
	return expression.Parent
}

package model

import (
	"iter"
	"slices"
	"sort"
)

// A Syntax is a declaration, statement or expression as it is written. It is what a fix anchors its edits to;
// verdicts never depend on it, since class files have none. Its methods take nil for a part that is absent.
type Syntax struct {
	Kind SyntaxKind
	Role Role
	Span Span
	// Class is the class whose code it is. The classes inside that code have syntax of their own.
	Class    *Class
	Parent   *Syntax   // nil for a member
	Children []*Syntax // in the order that they are written
	Index    int       // among the children of its parent
}

// A SyntaxKind says what a [Syntax] is, and so which parts it has.
type SyntaxKind uint8

// The kinds of syntax that fixes tell apart.
const (
	OtherSyntax SyntaxKind = iota

	ClassBody         // from brace to brace, with no children
	MethodDeclaration // ModifierRole..., NameRole, ArgumentsRole with the names of the parameters, ThrowsRole, BodyRole
	FieldDeclaration  // ValueRole
	InitializerBlock  // BodyRole

	BlockStatement        // the statements
	LocalDeclaration      // TypeRole, and a Declarator for each variable
	Declarator            // NameRole, ValueRole
	LocalClass            //
	ExpressionStatement   // the expression
	IfStatement           // ConditionRole, ThenRole, ElseRole
	TryStatement          // ResourcesRole, BodyRole, and the clauses
	CatchClause           // NameRole, BodyRole
	FinallyClause         // the block
	SynchronizedStatement // the lock, BodyRole
	ReturnStatement       // the result
	ThrowStatement        // the exception

	Identifier
	Literal       // a string, character, number, boolean or null
	FieldAccess   // ObjectRole, NameRole
	Invocation    // ObjectRole, NameRole, ArgumentsRole
	Creation      // TypeRole, ArgumentsRole
	Assignment    // LeftRole, RightRole
	Binary        // LeftRole, RightRole
	Parenthesized // the expression
	Lambda        // BodyRole
)

// A Role says which part of its parent a [Syntax] is.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	ModifierRole
	NameRole
	TypeRole
	ObjectRole
	ArgumentsRole
	ThrowsRole
	BodyRole
	ValueRole
	ConditionRole
	ThenRole
	ElseRole
	ResourcesRole
	LeftRole
	RightRole
)

// Anchors is the part of a [ClassDecl] that only source has. What is not written, or does not parse, is nil.
type Anchors interface {
	BodySyntax() *Syntax
	MethodSyntax(*Method) *Syntax
	// FieldSyntax is nil too for a field that has no initializer, has annotations, or shares its declaration.
	FieldSyntax(*Field) *Syntax
	// InitializerSyntax returns the initializer block or the initialized field around a span.
	InitializerSyntax(Span) *Syntax
	// TypeNamed returns the class that a simple name means at a place in the class, if any is in view.
	TypeNamed(name string, at Span) Type

	// The rest are about the class's whole file.

	Imports() (pkg Span, imports []Import)
	// Tokens yields the words, literals and symbols of a span that starts outside any of them.
	Tokens(Span) iter.Seq2[Span, string]
	// Comments returns those that overlap a span.
	Comments(Span) []Span
	// Occurrences counts a word in the file's code.
	Occurrences(word string) int
}

// An Import is an import declaration.
type Import struct {
	Span   Span
	Name   string // with any ".*"
	Static bool
}

// Anchors returns nil for a class that is not source.
func (c *Class) Anchors() Anchors {
	anchors, _ := c.Decl.(Anchors)
	return anchors
}

// Syntax returns the declaration of a method that has a body, or of the method around a lambda.
func (m *Method) Syntax() *Syntax {
	if anchors := m.Class.Anchors(); anchors != nil {
		return anchors.MethodSyntax(m.Declared())
	}
	return nil
}

// Syntax returns the smallest piece of source that holds all of v's span.
func (v *Value) Syntax() *Syntax {
	found := v.Method().Syntax()
	if anchors := v.Class().Anchors(); anchors != nil && !found.Holds(v.Span) {
		found = anchors.InitializerSyntax(v.Span)
	}
	for inner := found; inner != nil; inner = inner.ChildHolding(v.Span) {
		found = inner
	}
	return found
}

// Is reports whether s is present and of one of the kinds.
func (s *Syntax) Is(kinds ...SyntaxKind) bool { return s != nil && slices.Contains(kinds, s.Kind) }

// Holds reports whether all of a span lies in s.
func (s *Syntax) Holds(span Span) bool {
	return s != nil && s.Span.Pos <= span.Pos && span.End <= s.Span.End
}

// Text returns s as it is written.
func (s *Syntax) Text() string {
	if s == nil {
		return ""
	}
	return string(s.Class.File.Slice(s.Span))
}

// Parts returns the children.
func (s *Syntax) Parts() []*Syntax {
	if s == nil {
		return nil
	}
	return s.Children
}

// Child returns a child by its position, counted from the end if that is negative.
func (s *Syntax) Child(i int) *Syntax {
	if i < 0 {
		i += len(s.Parts())
	}
	if i < 0 || i >= len(s.Parts()) {
		return nil
	}
	return s.Children[i]
}

// Only returns the child of something that has just one.
func (s *Syntax) Only() *Syntax {
	if len(s.Parts()) != 1 {
		return nil
	}
	return s.Children[0]
}

// Part returns the first child that has a role.
func (s *Syntax) Part(role Role) *Syntax {
	for _, child := range s.Parts() {
		if child.Role == role {
			return child
		}
	}
	return nil
}

// Name returns the text of the part that has [NameRole].
func (s *Syntax) Name() string { return s.Part(NameRole).Text() }

// Argument returns an argument of a call, or the name of a method's parameter.
func (s *Syntax) Argument(i int) *Syntax { return s.Part(ArgumentsRole).Child(i) }

// Modifier returns a modifier of a method, if it has it.
func (s *Syntax) Modifier(word string) *Syntax {
	for _, child := range s.Parts() {
		if child.Role == ModifierRole && child.Text() == word {
			return child
		}
	}
	return nil
}

// ChildHolding returns the child that holds all of a span.
func (s *Syntax) ChildHolding(span Span) *Syntax {
	children := s.Parts()
	i := sort.Search(len(children), func(i int) bool { return children[i].Span.End > span.Pos })
	if i == len(children) || !children[i].Holds(span) {
		return nil
	}
	return children[i]
}

// Up returns the parent.
func (s *Syntax) Up() *Syntax {
	if s == nil {
		return nil
	}
	return s.Parent
}

// Next returns the next child of the same parent.
func (s *Syntax) Next() *Syntax {
	if s == nil {
		return nil
	}
	return s.Parent.Child(s.Index + 1)
}

// Previous returns the child of the same parent that comes before s.
func (s *Syntax) Previous() *Syntax {
	if s == nil || s.Index == 0 {
		return nil
	}
	return s.Parent.Child(s.Index - 1)
}

// Enclosing returns the nearest thing around s that is of one of the kinds.
func (s *Syntax) Enclosing(kinds ...SyntaxKind) *Syntax {
	for s = s.Up(); s != nil && !s.Is(kinds...); {
		s = s.Parent
	}
	return s
}

// Member returns the declaration that s is part of.
func (s *Syntax) Member() *Syntax {
	for s.Up() != nil {
		s = s.Parent
	}
	return s
}

// All yields s and everything in it, outermost first.
func (s *Syntax) All() iter.Seq[*Syntax] {
	return func(yield func(*Syntax) bool) { s.visit(yield) }
}

func (s *Syntax) visit(yield func(*Syntax) bool) bool {
	return s == nil || yield(s) && !slices.ContainsFunc(s.Children, func(child *Syntax) bool { return !child.visit(yield) })
}

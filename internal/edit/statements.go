package edit

import (
	"go/token"
	"strings"

	"cllint/model"
)

// Replace puts text in the place of some code. It gives up where that would lose a comment.
func (f *Fix) Replace(s *model.Syntax, text string) { f.ReplaceRange(s, s, text) }

// ReplaceRange is Replace for everything from first to last.
func (f *Fix) ReplaceRange(first, last *model.Syntax, text string) {
	if f.require(first != nil && last != nil) {
		f.replaceCode(first.Class, model.Span{Pos: first.Span.Pos, End: last.Span.End}, text)
	}
}

// ReplaceUpTo is Replace for everything from the start of first to the start of next.
func (f *Fix) ReplaceUpTo(first, next *model.Syntax, text string) {
	f.replaceCode(first.Class, model.Span{Pos: first.Span.Pos, End: next.Span.Pos}, text)
}

func (f *Fix) replaceCode(class *model.Class, span model.Span, text string) {
	f.require(len(class.Anchors().Comments(span)) == 0)
	f.replace(class, span, text)
}

// Prepend puts text directly before some code.
func (f *Fix) Prepend(s *model.Syntax, text string) {
	if f.require(s != nil) {
		f.replace(s.Class, model.Span{Pos: s.Span.Pos, End: s.Span.Pos}, text)
	}
}

// Append puts text directly after some code.
func (f *Fix) Append(s *model.Syntax, text string) {
	if f.require(s != nil) {
		f.replace(s.Class, model.Span{Pos: s.Span.End, End: s.Span.End}, text)
	}
}

// A stretch is the whole lines that some statements or a member have to themselves, with the comments on them and
// directly above them.
type stretch struct {
	layout
	model.Span
	indent string
}

func (f *Fix) stretchOf(first, last *model.Syntax) (s stretch, ok bool) {
	if !f.require(first != nil && last != nil && first.Parent == last.Parent && (first.Parent == nil || first.Parent.Is(model.BlockStatement))) {
		return s, false
	}
	l := layoutOf(first.Class)
	s = stretch{l, model.Span{Pos: l.commentsAbove(first.Span.Pos), End: l.nextLine(last.Span.End)}, l.indentAt(first.Span.Pos)}
	return s, f.require(first.Span.Pos <= last.Span.Pos && l.startsLine(first.Span.Pos) && l.endsLine(last.Span.End))
}

// InsertBefore puts lines before a statement or member, and before its comments.
func (f *Fix) InsertBefore(s *model.Syntax, lines ...string) {
	if len(lines) == 0 {
		return
	}
	if at, ok := f.stretchOf(s, s); ok {
		f.insertLines(at.layout, at.Pos, at.indent, lines...)
	}
}

// InsertAfter puts lines after a statement or member.
func (f *Fix) InsertAfter(s *model.Syntax, lines ...string) {
	if at, ok := f.stretchOf(s, s); ok {
		f.insertLines(at.layout, at.End, at.indent, lines...)
	}
}

// Remove takes out a statement or member. Its comments stay.
func (f *Fix) Remove(s *model.Syntax) {
	at, ok := f.stretchOf(s, s)
	if !ok {
		return
	}
	f.require(len(s.Class.Anchors().Comments(s.Span)) == 0)
	if after := s.Class.Anchors().Comments(model.Span{Pos: s.Span.End, End: at.End}); len(after) > 0 {
		f.replace(s.Class, model.Span{Pos: s.Span.Pos, End: after[0].Pos}, "")
		return
	}
	f.removeLines(at.layout, model.Span{Pos: at.line(s.Span.Pos).Pos, End: at.End})
}

// Cut takes out a statement or member with its comments, and returns them as lines to insert elsewhere.
func (f *Fix) Cut(s *model.Syntax) (lines []string) {
	at, ok := f.stretchOf(s, s)
	if !ok {
		return nil
	}
	for pos := at.Pos; pos < at.End; pos = at.nextLine(pos) {
		line := string(s.Class.File.Slice(at.line(pos)))
		f.require(!strings.Contains(line, `"""`))
		lines = append(lines, strings.TrimPrefix(line, at.indent))
	}
	f.removeLines(at.layout, at.Span)
	return lines
}

// CutCode is Cut for code that is not needed again. It returns just the comments.
func (f *Fix) CutCode(s *model.Syntax) (comments []string) {
	at, ok := f.stretchOf(s, s)
	if !ok {
		return nil
	}
	for _, comment := range s.Class.Anchors().Comments(at.Span) {
		for line := range strings.Lines(string(s.Class.File.Slice(comment))) {
			comments = append(comments, strings.TrimPrefix(strings.TrimRight(line, "\r\n"), at.indentAt(comment.Pos)))
		}
	}
	f.removeLines(at.layout, at.Span)
	return comments
}

// Indented returns lines of code one level further in.
func Indented(lines []string) (indented []string) {
	for _, line := range lines {
		indented = append(indented, "\t"+line)
	}
	return indented
}

// removeLines also takes a blank line that would be left beside another, or just inside a brace.
func (f *Fix) removeLines(l layout, lines model.Span) {
	above := l.lineAbove(lines.Pos)
	code := func(pos token.Pos) string { return strings.TrimSpace(string(l.class.File.Slice(l.line(pos)))) }
	switch {
	case l.isBlank(above) && (l.isBlank(lines.End) || strings.HasPrefix(code(lines.End), "}")):
		lines.Pos = above
	case l.isBlank(lines.End) && (above == lines.Pos || strings.HasSuffix(code(above), "{")):
		lines.End = l.nextLine(lines.End)
	}
	f.replace(l.class, lines, "")
}

// Wrap puts the statements from first to last between some opening and closing lines, one level further in.
// A variable of theirs that is used after them is declared before them instead.
func (f *Fix) Wrap(first, last *model.Syntax, opening, closing []string) {
	at, ok := f.stretchOf(first, last)
	if !ok || !f.require(IsSmall(first.Member())) {
		return
	}
	f.insertLines(at.layout, at.Pos, at.indent, append(f.hoist(first, last), opening...)...)
	f.shift(at.layout, at.Span, 1)
	f.insertLines(at.layout, at.End, at.indent, closing...)
}

// Unwrap replaces a statement by the statements of one of its blocks.
// It gives up if the rest has comments, or if the block declares a name that is used again later.
func (f *Fix) Unwrap(s, block *model.Syntax) {
	at, ok := f.stretchOf(s, s)
	if !ok || !f.require(at.endsLine(block.Span.Pos+1) && at.startsLine(block.Span.End-1)) {
		return
	}
	for _, inner := range block.Children {
		f.require(!usesAny(s.Next(), declaredBy(inner)))
	}
	inside := model.Span{Pos: at.nextLine(block.Span.Pos), End: at.line(block.Span.End - 1).Pos}
	f.replaceCode(s.Class, model.Span{Pos: at.line(s.Span.Pos).Pos, End: inside.Pos}, "")
	f.shift(at.layout, inside, -1)
	f.replaceCode(s.Class, model.Span{Pos: inside.End, End: at.End}, "")
}

// CanUnwrap reports whether [Fix.Unwrap] would succeed.
func CanUnwrap(s, block *model.Syntax) bool {
	var trial Fix
	trial.Unwrap(s, block)
	return !trial.givenUp
}

// ExtendTry moves the start of a try statement that has no resources up, so that it holds the statements from first on.
func (f *Fix) ExtendTry(first, try *model.Syntax) {
	at, ok := f.stretchOf(first, try.Previous())
	body := try.Part(model.BodyRole)
	if !ok || !f.require(at.endsLine(body.Span.Pos+1)) {
		return
	}
	for s := first; s != try; s = s.Next() {
		f.require(!usesAny(body.Next(), declaredBy(s)) && !usesAny(try.Next(), declaredBy(s)))
	}
	header := model.Span{Pos: at.line(try.Span.Pos).Pos, End: at.nextLine(body.Span.Pos)}
	f.insertLines(at.layout, at.Pos, at.indent, "try {")
	f.shift(at.layout, model.Span{Pos: at.Pos, End: header.Pos}, 1)
	f.replaceCode(try.Class, header, "")
}

// RemoveClause takes out a catch or finally clause of a try statement.
func (f *Fix) RemoveClause(clause *model.Syntax) {
	f.replaceCode(clause.Class, model.Span{Pos: clause.Previous().Span.End, End: clause.Span.End}, "")
}

// MakeResource turns the declaration of a variable into a try statement that closes it at the end of its block.
func (f *Fix) MakeResource(declaration *model.Syntax) {
	at, ok := f.stretchOf(declaration, declaration.Up().Child(-1))
	if !ok || !f.require(declaration.Next() != nil && at.endsLine(declaration.Span.End) && IsSmall(declaration.Member())) {
		return
	}
	rest, brace := at.nextLine(declaration.Span.End), ") {"
	if at.bracesAlone {
		brace = ")"
		f.insertLines(at.layout, rest, at.indent, "{")
	}
	f.Prepend(declaration, "try (")
	f.replace(declaration.Class, model.Span{Pos: declaration.Span.End - 1, End: declaration.Span.End}, brace)
	f.shift(at.layout, model.Span{Pos: rest, End: at.End}, 1)
	f.insertLines(at.layout, at.End, at.indent, "}")
}

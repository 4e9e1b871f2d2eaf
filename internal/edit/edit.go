// Package edit composes the text edits of a fix, so that rules say what to change and never how it is laid out.
//
// Code is given as lines, with a leading tab for each level and an opening brace at the end of its line. It comes out
// with the file's own indentation, braces and line ends. Where code is laid out so that an operation could not keep it
// readable, as with two statements on a line, the whole fix is given up.
package edit

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/lint"
	"cllint/model"
)

// A Fix is the edits that mend one finding.
type Fix struct {
	// Java is the range of releases that the fixed code must run on.
	Java lint.Releases

	changes         []change
	shifts          []shift
	unsafe, givenUp bool
}

// A change replaces a span by text, or by lines of code at an indentation.
type change struct {
	layout
	span   model.Span
	text   string
	indent string
	lines  []string
}

// A shift moves whole lines by some levels of indentation.
type shift struct {
	layout
	span   model.Span
	levels int
}

// Suggest returns the fix that compose makes for a finding in a class. Compose returns the fix's title, or nothing if
// it does not understand the code. It is not called unless fixes are wanted and the class is source.
func Suggest(pass *lint.Pass, class *model.Class, compose func(*Fix) (title string)) []analysis.SuggestedFix {
	if !pass.Fixes || class.Anchors() == nil {
		return nil
	}
	// A fix that fails must not cost the rule its findings.
	defer func() {
		if cause := recover(); cause != nil {
			class.Program.Skip(class.File, class.Span, fmt.Sprintf("a fix for %s was not worked out: internal error: %v", class, cause))
		}
	}()
	f := &Fix{Java: pass.Java}
	suggested := analysis.SuggestedFix{Message: compose(f)}
	if suggested.Message == "" || f.givenUp {
		return nil
	}
	if suggested.TextEdits = f.edits(); len(suggested.TextEdits) == 0 {
		return nil
	}
	if f.unsafe {
		suggested = lint.Unsafe(suggested)
	}
	return []analysis.SuggestedFix{suggested}
}

// UnsafeIf marks the fix as one that may change what working code does.
func (f *Fix) UnsafeIf(risky bool) { f.unsafe = f.unsafe || risky }

// Unsafe marks the fix so whatever the code.
func (f *Fix) Unsafe() { f.unsafe = true }

// require gives the fix up unless something holds, and returns whether it does.
func (f *Fix) require(holds bool) bool {
	f.givenUp = f.givenUp || !holds
	return holds
}

func (f *Fix) replace(class *model.Class, span model.Span, text string) {
	f.changes = append(f.changes, change{layout: layout{class: class}, span: span, text: text})
}

func (f *Fix) insertLines(l layout, at token.Pos, indent string, lines ...string) {
	f.require(l.step != "")
	f.changes = append(f.changes, change{layout: l, span: model.Span{Pos: at, End: at}, indent: indent, lines: lines})
}

func (f *Fix) shift(l layout, lines model.Span, levels int) {
	f.require(l.step != "")
	f.shifts = append(f.shifts, shift{l, lines, levels})
}

// levelsAt returns how far the line that starts at a position moves. Lines that are put in at either end of a shifted
// stretch are outside it.
func (f *Fix) levelsAt(pos token.Pos, inserted bool) (levels int) {
	for _, s := range f.shifts {
		if s.span.Contains(pos) && (!inserted || pos != s.span.Pos) {
			levels += s.levels
		}
	}
	return levels
}

// edits returns the changes in order, with neighbours joined, or nil if any overlap.
func (f *Fix) edits() []analysis.TextEdit {
	changes := slices.Concat(f.changes, f.reindentation())
	slices.SortStableFunc(changes, func(a, b change) int {
		return cmp.Or(cmp.Compare(a.span.Pos, b.span.Pos), cmp.Compare(a.span.End, b.span.End))
	})
	var edits []analysis.TextEdit
	for i, c := range changes {
		text := c.text + c.render(c.shifted(c.indent, f.levelsAt(c.span.Pos, true)), c.lines)
		file := c.class.File
		if i == 0 || changes[i-1].class.File != file || file.Line(c.span.Pos) > file.Line(changes[i-1].span.End)+2 {
			edits = append(edits, analysis.TextEdit{Pos: c.span.Pos, End: c.span.End, NewText: []byte(text)})
			continue
		}
		last := &edits[len(edits)-1]
		if c.span.Pos < last.End {
			return nil
		}
		last.NewText = append(append(last.NewText, file.Slice(model.Span{Pos: last.End, End: c.span.Pos})...), text...)
		last.End = c.span.End
	}
	return edits
}

// reindentation returns a change for each line that moves. Blank lines and the insides of text blocks do not.
func (f *Fix) reindentation() (changes []change) {
	seen := map[token.Pos]bool{}
	for _, s := range f.shifts {
		var fixed []model.Span
		for span, text := range s.class.Anchors().Tokens(s.span) {
			if strings.HasPrefix(text, `"""`) {
				fixed = append(fixed, span)
			}
		}
		for _, c := range f.changes {
			fixed = append(fixed, c.span)
		}
		for pos := s.span.Pos; pos < s.span.End; pos = s.nextLine(pos) {
			isFixed := slices.ContainsFunc(fixed, func(span model.Span) bool { return span.Contains(pos) })
			if indent := s.indentAt(pos); !seen[pos] && !isFixed && !s.isBlank(pos) {
				seen[pos] = true
				changes = append(changes, change{
					layout: s.layout, span: model.Span{Pos: pos, End: pos + token.Pos(len(indent))},
					text: s.shifted(indent, f.levelsAt(pos, false)),
				})
			}
		}
	}
	return changes
}

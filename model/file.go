package model

import (
	"go/token"
	"slices"
	"sort"
	"unicode/utf8"
)

// A Span is a stretch of a file: of the text of a source file, or of the bytes of a class file.
type Span struct{ Pos, End token.Pos }

// IsValid reports whether the span lies in a file. Those of JDK classes do not.
func (s Span) IsValid() bool { return s.Pos.IsValid() }

// Contains reports whether pos lies in the span.
func (s Span) Contains(pos token.Pos) bool { return s.Pos <= pos && pos < s.End }

// A File is one source file or class file.
type File struct {
	// Path is how the user would name the file; an archive entry is "lib/a.jar!/p/C.class".
	Path string
	// Library is set for class path entries, which supply superclasses and helpers but are not being checked.
	Library bool
	// Classes holds every class that the file declares, local and anonymous ones too, outermost first.
	Classes []*Class

	// Text is the decoded text of a source file, and nil for a class file.
	Text []byte
	// Comments are the comments of a source file that hold "cllint:", and Suppressions its SuppressWarnings
	// annotations that do.
	Comments, Suppressions []Remark

	// SourceName is the name of the source that a class file was compiled from, if it says.
	SourceName string
	// SourceLine gives the source line of an offset in a class file, or 0.
	SourceLine func(offset int) int

	base       int
	lines      Lazy[[]int]
	milestones Lazy[[]milestone]
	lookups    Cache[Type, *Class]
}

// A Remark is a comment or annotation that may be addressed to the linter.
type Remark struct {
	Span Span
	// Declaration is the extent of the class, method or field that the remark stands before, if any.
	Declaration Span
}

// Span converts byte offsets in the file to a Span.
func (f *File) Span(start, end int) Span {
	return Span{token.Pos(f.base + start), token.Pos(f.base + end)}
}

// Offset converts a position in the file to a byte offset.
func (f *File) Offset(pos token.Pos) int { return int(pos) - f.base }

// IsSource reports whether the file is Java source.
func (f *File) IsSource() bool { return f.Text != nil }

// Slice returns the text of a span of a source file.
func (f *File) Slice(span Span) []byte { return f.Text[f.Offset(span.Pos):f.Offset(span.End)] }

// Line returns the line of pos, counted from 1. For a class file it is the source line, or 0 if that is unknown.
func (f *File) Line(pos token.Pos) int {
	if !f.IsSource() {
		return f.SourceLine(f.Offset(pos))
	}
	line, _ := slices.BinarySearch(f.lineStarts(), f.Offset(pos)+1)
	return line
}

// Column returns the column of pos in a source file, counted in code points from 1.
func (f *File) Column(pos token.Pos) int {
	start, end := f.Offset(f.LineSpan(f.Line(pos)).Pos), f.Offset(pos)
	if end-start <= milestoneSpacing {
		return 1 + utf8.RuneCount(f.Text[start:end])
	}
	return 1 + f.runesBefore(end) - f.runesBefore(start)
}

// A milestone saves counting the code points of a very long line from its start each time.
type milestone struct{ offset, runes int }

const milestoneSpacing = 512

func (f *File) runesBefore(offset int) int {
	milestones := f.milestones.Get(func() (milestones []milestone) {
		for at := (milestone{}); at.offset < len(f.Text); at.runes++ {
			if at.runes%milestoneSpacing == 0 {
				milestones = append(milestones, at)
			}
			_, size := utf8.DecodeRune(f.Text[at.offset:])
			at.offset += size
		}
		return milestones
	})
	last := milestones[sort.Search(len(milestones), func(i int) bool { return milestones[i].offset > offset })-1]
	return last.runes + utf8.RuneCount(f.Text[last.offset:offset])
}

// LineSpan returns a line of a source file, without its line end.
func (f *File) LineSpan(line int) Span {
	starts := f.lineStarts()
	start, end := starts[line-1], len(f.Text)
	if line < len(starts) {
		end = starts[line]
	}
	for end > start && (f.Text[end-1] == '\n' || f.Text[end-1] == '\r') {
		end--
	}
	return f.Span(start, end)
}

func (f *File) lineStarts() []int {
	return f.lines.Get(func() []int {
		starts := []int{0}
		for i, c := range f.Text {
			if c == '\n' || c == '\r' && (i+1 == len(f.Text) || f.Text[i+1] != '\n') {
				starts = append(starts, i+1)
			}
		}
		return starts
	})
}

// Locate returns the innermost class around pos, and the method of that class around it, if there is one.
func (f *File) Locate(pos token.Pos) (*Class, *Method) {
	for _, class := range slices.Backward(f.Classes) {
		if !class.Extent.Contains(pos) && !class.Span.Contains(pos) {
			continue
		}
		methods := class.Methods()
		// Methods are mostly in the file's order, so the one that starts last before pos is tried first.
		after, _ := slices.BinarySearchFunc(methods, pos+1, func(m *Method, pos token.Pos) int { return int(m.Span.Pos - pos) })
		for _, likely := range [][]*Method{methods[max(0, after-1):after], methods} {
			for _, method := range likely {
				if method.Decl.Covers(pos) {
					return class, method
				}
			}
		}
		return class, nil
	}
	return nil, nil
}

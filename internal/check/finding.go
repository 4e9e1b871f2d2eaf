package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/flow/deployment"
	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/model"
)

// A Finding is a fault as the user sees it.
type Finding struct {
	Location
	Rule    *lint.Rule
	Fault   *lint.Fault
	Level   lint.Level
	Message string
	Class   *model.Class  // nil for a suppression outside any class
	Method  *model.Method // nil for a finding about a whole class
	Steps   []Step
	Fixes   []Fix
	// Fingerprint is unique in the run, and stays the same when code is moved or reformatted.
	Fingerprint string
}

// A Step is a piece of code that has a part in a finding.
type Step struct {
	Location
	Label string
}

// A Fix is a set of edits to the finding's file that mends it.
type Fix struct {
	Title  string
	Unsafe bool
	Edits  []Edit
}

// An Edit replaces the text at a location.
type Edit struct {
	Location
	Text string
}

// A Location is a place to show the user. Lines and columns count from 1, and columns count code points.
// The end is exclusive. What is not known is 0.
type Location struct {
	// Path is the file, or the source of a class file where the repository has it.
	Path                             string
	Line, Column, EndLine, EndColumn int

	File *model.File
	Span model.Span
}

// InClassFile reports whether Path names a class file, so that Line is that of a source which is not to hand.
func (l Location) InClassFile() bool {
	return l.File != nil && !l.File.IsSource() && l.Path == l.File.Path
}

func (l Location) compare(other Location) int {
	return cmp.Or(strings.Compare(l.Path, other.Path), l.Line-other.Line, l.Column-other.Column)
}

func (r *run) locate(file *model.File, span model.Span) Location {
	l := Location{Path: file.Path, File: file, Span: span}
	if !span.IsValid() {
		return l
	}
	if l.Line = file.Line(span.Pos); !file.IsSource() {
		if source, found := r.input.SourceOf(file); found {
			l.Path = source
		}
		return l
	}
	l.Span.End = max(span.Pos, span.End)
	l.EndLine, l.Column, l.EndColumn = file.Line(l.Span.End), file.Column(span.Pos), file.Column(l.Span.End)
	return l
}

// finding converts a diagnostic, unless it is in a file that is not being reported on.
func (r *run) finding(rule *lint.Rule, d analysis.Diagnostic) (Finding, bool) {
	file := r.program().FileAt(d.Pos)
	if file == nil || r.input.Role(file) == input.Supporting {
		return Finding{}, false
	}
	f := Finding{Location: r.locate(file, model.Span{Pos: d.Pos, End: d.End}), Rule: rule, Fault: rule.FaultOf(d), Message: d.Message}
	f.Class, f.Method = file.Locate(d.Pos)
	f.Level = r.levelOf(rule, f.Fault, f.Class)
	for _, related := range d.Related {
		if file := r.program().FileAt(related.Pos); file != nil {
			f.Steps = append(f.Steps, Step{r.locate(file, model.Span{Pos: related.Pos, End: related.End}), related.Message})
		}
	}
	for _, suggested := range d.SuggestedFixes {
		if !slices.ContainsFunc(suggested.TextEdits, r.isOutOfBounds) {
			f.Fixes = append(f.Fixes, r.fix(suggested))
		}
	}
	return f, true
}

// isOutOfBounds reports whether an edit is to anything but a source file on disk that the user asked to have checked.
func (r *run) isOutOfBounds(edit analysis.TextEdit) bool {
	file := r.program().FileAt(edit.Pos)
	return file == nil || !file.IsSource() || r.input.InArchive(file) || r.input.Role(file) != input.Own
}

func (r *run) fix(suggested analysis.SuggestedFix) Fix {
	fix := Fix{Title: suggested.Message, Unsafe: lint.IsUnsafe(suggested)}
	for _, edit := range suggested.TextEdits {
		at := r.locate(r.program().FileAt(edit.Pos), model.Span{Pos: edit.Pos, End: edit.End})
		fix.Edits = append(fix.Edits, Edit{at, string(edit.NewText)})
	}
	// Positions in different files depend on which was loaded first.
	slices.SortStableFunc(fix.Edits, func(a, b Edit) int { return strings.Compare(a.Path, b.Path) })
	return fix
}

func (r *run) levelOf(rule *lint.Rule, fault *lint.Fault, in *model.Class) lint.Level {
	if r.Java.Max != 0 && r.Java.Max < fault.Since || fault.Since > 0 && in != nil && deployment.IsForAndroid(in) {
		return lint.Note
	}
	if fault.Latent && in != nil && r.isTestCode(in.File) {
		return cmp.Or(r.Levels[rule.ID], min(fault.Level, lint.Warning))
	}
	return cmp.Or(r.Levels[rule.ID], fault.Level)
}

// merge sorts findings and keeps the worst of those that one rule makes at one place. A class file has many
// places for one in the source, and a multi-release jar many class files.
func (r *run) merge(findings []Finding) []Finding {
	slices.SortStableFunc(findings, compareFindings)
	type place struct {
		rule            *lint.Rule
		path, member    string
		line, column    int
		compiledMessage string
	}
	seen := map[place]bool{}
	return slices.DeleteFunc(findings, func(f Finding) bool {
		at := place{rule: f.Rule, path: f.Path, line: f.Line, column: f.Column}
		if !f.File.IsSource() {
			at.member, at.compiledMessage = f.QualifiedMember(), f.Message
			if jar, _, versioned := strings.Cut(f.Path, "!/META-INF/versions/"); versioned {
				at.path = jar + "!/" + strings.ReplaceAll(string(f.Class.Name), ".", "/") + ".class"
			}
		}
		repeated := seen[at]
		seen[at] = true
		return repeated
	})
}

func compareFindings(a, b Finding) int {
	if order := a.Location.compare(b.Location); order != 0 {
		return order
	}
	return cmp.Or(int(b.Level)-int(a.Level), strings.Compare(a.Rule.ID, b.Rule.ID), strings.Compare(a.Message, b.Message),
		strings.Compare(a.File.Path, b.File.Path), a.File.Offset(a.Span.Pos)-b.File.Offset(b.Span.Pos))
}

// ClassName returns the binary name of the finding's class, or nothing.
func (f *Finding) ClassName() string {
	if f.Class == nil {
		return ""
	}
	return string(f.Class.Name)
}

// MethodName returns the name and simple parameter types of the finding's method, or nothing.
func (f *Finding) MethodName() string {
	switch {
	case f.Method == nil:
		return ""
	case f.Method.Name == model.StaticInitializer || f.Method.Name == model.Constructor && f.Class.SimpleName == "":
		return f.Method.Name
	}
	return f.Method.String()
}

// QualifiedMember returns the class and method: "p.Outer$Inner.loadClass(String, boolean)".
func (f *Finding) QualifiedMember() string {
	if f.Method == nil {
		return f.ClassName()
	}
	return f.ClassName() + "." + f.MethodName()
}

// FullMessage returns the message, with the place added where the location cannot show it.
func (f *Finding) FullMessage() string {
	switch {
	case f.InClassFile() && f.Line > 0:
		return fmt.Sprintf("%s (in %s, line %d)", f.Message, f.QualifiedMember(), f.Line)
	case f.InClassFile() || f.Line == 0:
		return fmt.Sprintf("%s (in %s)", f.Message, f.QualifiedMember())
	}
	return f.Message
}

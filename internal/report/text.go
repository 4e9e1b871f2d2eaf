package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cllint/internal/check"
	"cllint/model"
)

func writeText(w *bufio.Writer, result *check.Result, options Options) error {
	for i := range result.Findings {
		writeFinding(w, &result.Findings[i], options)
	}
	if !options.Quiet {
		fmt.Fprintln(w, Summary(result, options))
		if hint := fixHint(result.Findings); hint != "" {
			fmt.Fprintln(w, hint)
		}
	}
	return nil
}

// A mark underlines some code, and says something of it.
type mark struct {
	check.Location
	label string
	sign  string
	style style
}

func writeFinding(w *bufio.Writer, f *check.Finding, options Options) {
	fmt.Fprintf(w, "%s: %s: %s\n", options.paint(bold, place(f.Location)),
		options.paint(styleOf(f.Level), f.Level.String()+"["+f.Rule.ID+"]"), options.paint(bold, Printable(f.FullMessage())))

	var marks []mark
	var elsewhere []check.Step
	if f.File.IsSource() {
		marks = append(marks, mark{f.Location, f.Fault.Label, "^", styleOf(f.Level)})
	}
	for _, step := range f.Steps {
		if step.File != f.File || !f.File.IsSource() {
			elsewhere = append(elsewhere, step)
		} else if !slices.ContainsFunc(marks, func(m mark) bool { return m.Span == step.Span }) {
			marks = append(marks, mark{step.Location, step.Label, "-", gutter})
		}
	}
	margin := writeFrame(w, marks, options)
	note := func(name, text string) {
		if text != "" {
			fmt.Fprintf(w, "%s %s %s %s\n", margin, options.paint(gutter, "="), options.paint(bold, name+":"), text)
		}
	}
	for _, step := range elsewhere {
		note("step", stepPlace(f, step)+Printable(step.Label))
	}
	note("why", f.Fault.Why)
	note("help", f.Fault.Help)
	w.WriteByte('\n')
}

// writeFrame shows the marked lines in order, and returns the blank margin that it used.
func writeFrame(w *bufio.Writer, marks []mark, options Options) (margin string) {
	if len(marks) == 0 {
		return "  "
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.Span.Pos, b.Span.Pos) })
	digits := max(2, len(strconv.Itoa(marks[len(marks)-1].Line)))
	margin = strings.Repeat(" ", digits)
	bar := options.paint(gutter, margin+" |")
	fmt.Fprintln(w, bar)

	var shown model.Span
	for _, m := range marks {
		excerpt := excerptAround(m.Location)
		if excerpt != shown {
			shown = excerpt
			fmt.Fprintf(w, "%s %s\n", options.paint(gutter, fmt.Sprintf("%*d |", digits, m.Line)), Printable(string(m.File.Slice(excerpt))))
		}
		widthOf := func(span model.Span) int { return cells(Printable(string(m.File.Slice(span)))) }
		indent := widthOf(model.Span{Pos: excerpt.Pos, End: m.Span.Pos})
		length := widthOf(model.Span{Pos: m.Span.Pos, End: max(m.Span.Pos, min(m.Span.End, excerpt.End))})
		underline := strings.TrimSpace(strings.Repeat(m.sign, max(1, length)) + " " + Printable(m.label))
		fmt.Fprintf(w, "%s %s%s\n", bar, strings.Repeat(" ", indent), options.paint(m.style, underline))
	}
	return margin
}

// excerptAround returns the line of a location, or the part around it of one that is too long to read.
func excerptAround(l check.Location) model.Span {
	const longest, lead = 240, 60
	line := l.File.LineSpan(l.Line)
	if line.End-line.Pos <= longest {
		return line
	}
	line.Pos = max(line.Pos, l.Span.Pos-lead)
	line.End = min(line.End, line.Pos+longest)
	for line.Pos < l.Span.Pos && !utf8.RuneStart(l.File.Text[l.File.Offset(line.Pos)]) {
		line.Pos++
	}
	return line
}

// WriteProblems names what could not be analysed, one to a line.
func WriteProblems(w *bufio.Writer, problems []check.Problem) {
	for _, problem := range problems {
		if problem.Path == "" {
			fmt.Fprintf(w, "cllint: %s\n", Printable(problem.Cause))
		} else {
			fmt.Fprintf(w, "cllint: %s: %s\n", place(problem.Location), Printable(problem.Cause))
		}
	}
}

package report

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"golang.org/x/text/width"

	"cllint/internal/lint"
)

const tab = "    "

// Printable returns text that a terminal or a CI log shows as it is, on one line: control characters and those that
// reorder text are spelt out, and so is the start of a workflow command.
func Printable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '#' }) {
		return text
	}
	var shown strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			shown.WriteString(tab)
		case isActive(r):
			fmt.Fprintf(&shown, `\u%04x`, r)
		default:
			shown.WriteRune(r)
		}
	}
	return strings.NewReplacer("##[", `#\u0023[`, "##vso[", `#\u0023vso[`).Replace(shown.String())
}

// printablePath is [Printable] for the start of a line, where a CI runner takes "::" for a command.
func printablePath(path string) string {
	if path = Printable(path); strings.HasPrefix(strings.TrimSpace(path), "::") {
		return "./" + path
	}
	return path
}

// cells returns how many columns of a terminal printable text fills.
func cells(text string) int {
	count := 0
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			count++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			count += 2
		default:
			count++
		}
	}
	return count
}

// A style is a set of terminal attributes.
type style []color.Attribute

var (
	bold   = style{color.Bold}
	faint  = style{color.Faint}
	gutter = style{color.FgBlue}
	good   = style{color.FgGreen}
)

func styleOf(level lint.Level) style {
	return style{color.Bold, [...]color.Attribute{lint.Note: color.FgCyan, lint.Warning: color.FgYellow, lint.Error: color.FgRed}[level]}
}

func (o Options) paint(s style, text string) string {
	if !o.Color || len(s) == 0 {
		return text
	}
	painter := color.New(s...)
	painter.EnableColor()
	return painter.Sprint(text)
}

// WritePatchLine shows a line of a patch on a terminal.
func WritePatchLine(w *bufio.Writer, line string, options Options) {
	var s style
	switch {
	case strings.HasPrefix(line, "+++") || strings.HasPrefix(line, "---"):
		s = bold
	case strings.HasPrefix(line, "@@"):
		s = gutter
	case strings.HasPrefix(line, "+"):
		s = good
	case strings.HasPrefix(line, "-"):
		s = style{color.FgRed}
	}
	fmt.Fprintln(w, options.paint(s, Printable(line)))
}

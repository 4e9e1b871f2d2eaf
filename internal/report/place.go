package report

import (
	"strconv"
	"strings"

	"cllint/internal/check"
)

// place returns "path:line:column", with as much as is known of a place that an editor can open.
func place(l check.Location) string {
	text := printablePath(l.Path)
	if l.Line > 0 && !l.InClassFile() {
		text += ":" + strconv.Itoa(l.Line)
	}
	if l.Column > 0 {
		text += ":" + strconv.Itoa(l.Column)
	}
	return text
}

// lineOf returns a line that exists in the file at the location's path, for formats that must have one.
func lineOf(l check.Location) int {
	if l.InClassFile() {
		return 1
	}
	return max(1, l.Line)
}

// stepPlace says where a step is, where no code is shown.
func stepPlace(f *check.Finding, step check.Step) string {
	if !step.InClassFile() {
		return place(step.Location) + ": "
	}
	class, method := step.File.Locate(step.Span.Pos)
	var parts []string
	if class != f.Class {
		parts = append(parts, class.String())
	}
	if method != nil {
		parts = append(parts, method.String())
	}
	if step.Line > 0 {
		parts = append(parts, "line "+strconv.Itoa(step.Line))
	}
	if len(parts) == 0 {
		return ""
	}
	return Printable(strings.Join(parts, ", ")) + ": "
}

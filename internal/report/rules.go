package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"cllint/internal/lint"
)

// WriteRules lists rules in a table, saying which are among those switched on.
func WriteRules(w *bufio.Writer, rules, on []*lint.Rule) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tGROUP\tLEVEL\tSTATE\tFIX\tSUMMARY")
	for _, rule := range rules {
		state, fix := "off", "-"
		if slices.Contains(on, rule) {
			state = "on"
		}
		if rule.Fixable {
			fix = "fix"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", rule.ID, rule.Group, rule.Level(), state, fix, withoutMarks(rule.Page().Summary()))
	}
	return table.Flush()
}

// WritePage shows a rule's page on a terminal.
func WritePage(w *bufio.Writer, rule *lint.Rule, options Options) {
	state := ""
	if rule.Off {
		state = ", off by default"
	}
	fmt.Fprintf(w, "%s (%s, %s%s)\n\n%s", options.paint(bold, rule.ID), rule.Group, rule.Level(), state, plainPage(rule.Page(), options))
}

// withoutMarks returns a sentence of a page as plain text.
func withoutMarks(markdown string) string { return strings.ReplaceAll(markdown, "`", "") }

// plainPage turns a page into text: code is indented, and headings lose their marks.
func plainPage(page lint.Page, options Options) string {
	var text strings.Builder
	text.Grow(len(page) + len(page)/4)
	inCode := false
	for line := range strings.SplitSeq(page.Body(), "\n") {
		heading, isHeading := strings.CutPrefix(line, "## ")
		switch {
		case strings.HasPrefix(line, "```"):
			inCode = !inCode
			continue
		case inCode && line != "":
			text.WriteString(tab)
		case isHeading:
			line = options.paint(bold, strings.ToUpper(heading))
		}
		text.WriteString(line)
		text.WriteByte('\n')
	}
	return text.String()
}

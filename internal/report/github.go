package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"cllint/internal/check"
	"cllint/internal/lint"
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// writeGitHub writes workflow commands, the worst first, since GitHub shows only the first few as annotations.
func writeGitHub(w *bufio.Writer, result *check.Result, options Options) error {
	findings := slices.Clone(result.Findings)
	slices.SortStableFunc(findings, func(a, b check.Finding) int { return int(b.Level) - int(a.Level) })
	for _, f := range findings {
		command := f.Level.String()
		if f.Level == lint.Note {
			command = "notice"
		}
		fmt.Fprintf(w, "::%s file=%s,line=%d", command, commandProperty.Replace(Printable(result.Root.Path(f.Path))), lineOf(f.Location))
		if f.EndLine > f.Line {
			fmt.Fprintf(w, ",endLine=%d", f.EndLine)
		} else if f.Column > 0 {
			fmt.Fprintf(w, ",endLine=%d,col=%d,endColumn=%d", f.Line, f.Column, f.EndColumn)
		}
		fmt.Fprintf(w, ",title=%s::%s\n", f.Rule.ID, commandData.Replace(explained(&f, "\n")))
	}
	if !options.Quiet {
		fmt.Fprintln(w, Summary(result, options))
	}
	return nil
}

package report

import (
	"slices"
	"strings"

	"cllint/internal/check"
	"cllint/internal/lint"
)

// details is a list that leaves out what there is none of.
type details []string

func (d *details) add(n int, text string) {
	if n > 0 {
		*d = append(*d, text)
	}
}

func (d *details) addSurvey(s *check.Survey) {
	d.add(len(s.Unresolved), Counted(len(s.Unresolved), "possible loader")+" not checked for want of a superclass, see --classpath")
	d.add(len(s.Problems), grouped(len(s.Problems))+" could not be analysed")
	d.add(s.Skipped, Counted(s.Skipped, "path")+" ignored")
}

func scope(s *check.Survey) string {
	return " in " + Counted(s.Sources, "source file") + " and " + Counted(s.Classes, "class")
}

// Summary returns the closing line of a check.
func Summary(result *check.Result, options Options) string {
	var levels details
	for _, level := range []lint.Level{lint.Error, lint.Warning, lint.Note} {
		levels.add(result.Count(level), options.paint(styleOf(level), Counted(result.Count(level), level.String())))
	}
	if len(levels) == 0 {
		levels = details{options.paint(good, "No findings")}
	}
	hidden := result.Hidden
	more := details{Counted(result.Loaders, "loader")}
	more.add(hidden.Suppressed, grouped(hidden.Suppressed)+" suppressed")
	more.add(hidden.Baselined, grouped(hidden.Baselined)+" in the baseline")
	more.add(hidden.InTests, grouped(hidden.InTests)+" hidden in tests")
	more.add(hidden.InVendored, grouped(hidden.InVendored)+" hidden in archives")
	more.addSurvey(&result.Survey)
	return listed(levels) + scope(&result.Survey) + " (" + strings.Join(more, "; ") + ")"
}

// fixHint says how many findings --fix would mend, or nothing.
func fixHint(findings []check.Finding) string {
	safe, unsafe := 0, 0
	for _, f := range findings {
		if slices.ContainsFunc(f.Fixes, func(fix check.Fix) bool { return !fix.Unsafe }) {
			safe++
		} else if len(f.Fixes) > 0 {
			unsafe++
		}
	}
	var hints details
	hints.add(safe, grouped(safe)+" fixable with --fix")
	hints.add(unsafe, grouped(unsafe)+" fixable with --fix --unsafe-fixes")
	return strings.Join(hints, "; ")
}

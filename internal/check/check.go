// Package check runs rules over paths, and turns their diagnostics into the findings that the user should see.
package check

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/internal/walk"
	"cllint/model"
)

// Options say what to check and what to show.
type Options struct {
	Input input.Options
	Rules []*lint.Rule
	Java  lint.Releases
	// Fixes asks the rules to suggest fixes.
	Fixes bool
	// Tests shows the warnings and notes in test code too.
	Tests bool
	// Levels replaces the levels of whole rules, by id.
	Levels  map[string]lint.Level
	Ignores []Ignore
	// Baseline holds the fingerprints of the findings to hide.
	Baseline map[string]bool
}

// A Result is the outcome of a run. Its lists are sorted.
type Result struct {
	Rules    []*lint.Rule
	Findings []Finding
	Hidden   Hidden
	Survey
}

// A Survey says what was read, and what could not be.
type Survey struct {
	Sources, Classes int
	// Skipped counts the paths that were ignored or excluded.
	Skipped int
	Loaders int
	// Unresolved are the classes that look like loaders, but extend a class that is not in view.
	Unresolved []Problem
	Problems   []Problem
	// Root is the folder that reports give paths from: the repository's, or else the working directory.
	Root walk.Relativizer
	// Reading is how long the first look at every file took, and Analysing all that came after it.
	Reading, Analysing time.Duration
}

// Hidden counts the findings that are not shown, by the reason.
type Hidden struct{ Suppressed, Baselined, InTests, InVendored int }

// A Problem is something that could not be analysed. Its location may have no line.
type Problem struct {
	Location
	Cause string
}

// A run is one pass over the input.
type run struct {
	Options
	input *input.Input
	root  walk.Relativizer

	started, read time.Time
}

func start(options Options) (*run, error) {
	for _, rule := range options.Rules {
		options.Input.Triggers = append(options.Input.Triggers, rule.Triggers...)
	}
	started := time.Now()
	in, err := input.Open(options.Input)
	root, _ := walk.RepositoryRoot(".")
	return &run{options, in, walk.RelativeTo(root), started, time.Now()}, err
}

// Run checks the paths. It fails only if they cannot be checked at all.
func Run(options Options) (*Result, error) {
	r, err := start(options)
	if err != nil {
		return nil, err
	}
	rules := slices.DeleteFunc(slices.Clone(r.Rules), func(rule *lint.Rule) bool { return rule == UnusedSuppression })
	// Rules that look at the same methods run one after another, while the bodies are still in memory.
	slices.SortStableFunc(rules, func(a, b *lint.Rule) int { return strings.Compare(firstWord(a), firstWord(b)) })
	analyzers := make([]*analysis.Analyzer, len(rules))
	for i, rule := range rules {
		analyzers[i] = rule.Analyzer()
	}
	outcomes, crashes := r.analyze(analyzers)

	var findings []Finding
	for i, outcome := range outcomes {
		for _, diagnostic := range outcome.diagnostics {
			if finding, ok := r.finding(rules[i], diagnostic); ok {
				findings = append(findings, finding)
			}
		}
	}
	result := &Result{Rules: r.Rules}
	result.Findings = r.show(r.merge(findings), &result.Hidden)
	result.Survey = r.survey(crashes)
	return result, nil
}

func firstWord(rule *lint.Rule) string {
	if len(rule.Triggers) == 0 {
		return ""
	}
	return rule.Triggers[0].Word
}

func (r *run) survey(crashes []Problem) Survey {
	in := r.input
	s := Survey{Sources: in.Sources, Classes: in.Classes, Skipped: in.Skipped, Problems: crashes, Root: r.root}
	for _, loader := range in.Loaders() {
		if in.Role(loader.File) != input.Supporting {
			s.Loaders++
		}
	}
	for _, class := range in.UnresolvedLoaders() {
		cause := class.String() + " extends " + string(class.SuperName()) + ", which is not in view"
		s.Unresolved = append(s.Unresolved, Problem{r.locate(class.File, class.Span), cause})
	}
	for _, problem := range in.Program.Problems() {
		s.Problems = append(s.Problems, Problem{r.locate(problem.File, problem.Span), problem.Cause})
	}
	for _, failure := range in.Failures() {
		s.Problems = append(s.Problems, Problem{Location{Path: failure.Path}, failure.Cause})
	}
	compare := func(a, b Problem) int {
		return cmp.Or(a.Location.compare(b.Location), strings.Compare(a.Cause, b.Cause))
	}
	slices.SortFunc(s.Problems, compare)
	s.Problems = slices.CompactFunc(s.Problems, func(a, b Problem) bool { return compare(a, b) == 0 })
	s.Reading, s.Analysing = r.read.Sub(r.started), time.Since(r.read)
	return s
}

// Count returns how many findings are at a level.
func (r *Result) Count(level lint.Level) int {
	count := 0
	for i := range r.Findings {
		if r.Findings[i].Level == level {
			count++
		}
	}
	return count
}

// Reaches reports whether any finding is at the level or above it.
func (r *Result) Reaches(level lint.Level) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Level >= level })
}

func (r *run) program() *model.Program { return r.input.Program }

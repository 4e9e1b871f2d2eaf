// Package lint is what a rule is written with: the [Rule] that wraps its analyzer, the kinds of [Fault] that it
// reports, and the [Pass] that it reports them to.
package lint

import (
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"cllint/model"
)

// A Level says how much a finding matters.
type Level uint8

// The levels, from least to most.
const (
	Note    Level = iota + 1 // worth knowing
	Warning                  // fails under concurrency or in an ordinary deployment
	Error                    // fails in ordinary use, or certainly defeats the code's purpose
)

func (l Level) String() string { return [...]string{"", "note", "warning", "error"}[l] }

// A Rule is an analyzer with what go/analysis has no place for.
type Rule struct {
	ID string
	// Faults are the kinds of finding that the rule reports. The first gives the rule its level.
	Faults []*Fault
	// Off keeps the rule out of the default set.
	Off bool
	// Security is the score, from 0.1 to 10, that makes the rule's findings security alerts on GitHub.
	Security string
	// Fixable says that the rule can suggest fixes.
	Fixable bool

	// Triggers are the words that the rule's code search needs; see [Pass.Methods]. In each, some word must have seven
	// letters or more. Files are searched for that one, so the rarer it is, the cheaper the rule.
	// A rule that looks only at [model.Program.Loaders] needs none.
	Triggers []model.Trigger
	Requires []*analysis.Analyzer
	Check    func(*Pass)

	// Group and Page are filled in by package rules.
	Group string
	Page  func() Page
}

// A Fault is one kind of finding, with the words that are the same each time it is found.
type Fault struct {
	Level Level
	// Label marks the code at fault, Why says what happens at run time, and Help what to do. Like messages,
	// they start in lower case and have no full stop.
	Label, Why, Help string
	// Since is the first Java release on which the fault can occur, if not all. It is a note for code that
	// runs only on earlier ones.
	Since int
	// Latent says that the code works until some caller does more with it. In test code, which has no callers but its
	// tests, that is at most a warning.
	Latent bool
}

// Level returns the level that the rule is listed with.
func (r *Rule) Level() Level { return r.Faults[0].Level }

// FaultOf returns the kind of fault that one of the rule's diagnostics reports.
func (r *Rule) FaultOf(diagnostic analysis.Diagnostic) *Fault {
	return r.Faults[diagnostic.Category[0]-'a']
}

func (r *Rule) category(fault *Fault) string {
	index := slices.Index(r.Faults, fault)
	if index < 0 {
		panic(r.ID + " reports a fault that it does not list")
	}
	return string(rune('a' + index))
}

// Analyzer returns the rule as an analyzer.
func (r *Rule) Analyzer() *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     strings.ReplaceAll(r.ID, "-", "_"),
		Doc:      "see cllint explain " + r.ID,
		Requires: append([]*analysis.Analyzer{Root}, r.Requires...),
		Run: func(pass *analysis.Pass) (any, error) {
			r.Check(&Pass{Pass: pass, Input: InputOf(pass), rule: r})
			return nil, nil
		},
	}
}

// Input is what every analyzer starts from.
type Input struct {
	Program *model.Program
	// Java is the range of releases that the code must run on.
	Java Releases
	// Fixes says that suggested fixes will be used. Otherwise rules need not work them out.
	Fixes bool
}

// Releases is a range of Java releases. A Max of 0 leaves it open.
type Releases struct{ Min, Max int }

// Root is the analyzer whose result is the *[Input]. The driver supplies that result and never runs it.
var Root = &analysis.Analyzer{
	Name:       "input",
	Doc:        "the program to check",
	ResultType: reflect.TypeFor[*Input](),
	Run:        func(*analysis.Pass) (any, error) { panic("the driver supplies the input") },
}

// InputOf returns the input of an analyzer that requires [Root].
func InputOf(pass *analysis.Pass) *Input { return pass.ResultOf[Root].(*Input) }

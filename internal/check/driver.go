package check

import (
	"fmt"
	"sync"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/lint"
)

// An outcome is what came of running one analyzer.
type outcome struct {
	result      any // as go/analysis has it
	diagnostics []analysis.Diagnostic
	err         error
}

// analyze runs the analyzers and those that they require, each once and all at the same time.
// An analyzer that fails or panics becomes a problem, and stops only those that require it.
func (r *run) analyze(analyzers []*analysis.Analyzer) ([]outcome, []Problem) {
	root := &lint.Input{Program: r.program(), Java: r.Java, Fixes: r.Fixes}
	planned := map[*analysis.Analyzer]func() outcome{lint.Root: func() outcome { return outcome{result: root} }}
	var plan func(*analysis.Analyzer)
	plan = func(analyzer *analysis.Analyzer) {
		if planned[analyzer] != nil {
			return
		}
		planned[analyzer] = sync.OnceValue(func() outcome { return r.runAnalyzer(analyzer, planned) })
		for _, required := range analyzer.Requires {
			plan(required)
		}
	}
	for _, analyzer := range analyzers {
		plan(analyzer)
	}

	outcomes := make([]outcome, len(analyzers))
	var running sync.WaitGroup
	for i, analyzer := range analyzers {
		running.Go(func() { outcomes[i] = planned[analyzer]() })
	}
	running.Wait()

	var problems []Problem
	for i, outcome := range outcomes {
		if outcome.err != nil {
			problems = append(problems, Problem{Cause: fmt.Sprintf("%s did not finish: %v", analyzers[i].Name, outcome.err)})
		}
	}
	return outcomes, problems
}

func (r *run) runAnalyzer(analyzer *analysis.Analyzer, planned map[*analysis.Analyzer]func() outcome) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	pass := &analysis.Pass{
		Analyzer: analyzer, Fset: r.program().Fset, ResultOf: map[*analysis.Analyzer]any{},
		Report: func(d analysis.Diagnostic) { o.diagnostics = append(o.diagnostics, d) },
	}
	for _, required := range analyzer.Requires {
		needed := planned[required]()
		if needed.err != nil {
			return outcome{err: needed.err}
		}
		pass.ResultOf[required] = needed.result
	}
	o.result, o.err = analyzer.Run(pass)
	return o
}

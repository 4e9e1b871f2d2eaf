package check

import (
	"fmt"
	"sync"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/lint"
	"cllint/internal/work"
)

// An outcome is what came of running one analyzer.
type outcome struct {
	result      any // as go/analysis has it
	diagnostics []analysis.Diagnostic
	err         error
}

// analyze runs the analyzers and those that they require, each once and several at a time.
// An analyzer that fails or panics becomes a problem, and stops only those that require it.
func (r *run) analyze(analyzers []*analysis.Analyzer) ([]outcome, []Problem) {
	root := &lint.Input{Program: r.program(), Java: r.Java, Fixes: r.Fixes}
	planned := map[*analysis.Analyzer]func() outcome{lint.Root: func() outcome { return outcome{result: root} }}
	var required, others []*analysis.Analyzer
	var plan func(*analysis.Analyzer, *[]*analysis.Analyzer)
	plan = func(analyzer *analysis.Analyzer, stage *[]*analysis.Analyzer) {
		if planned[analyzer] != nil {
			return
		}
		planned[analyzer] = sync.OnceValue(func() outcome { return r.runAnalyzer(analyzer, planned) })
		for _, needed := range analyzer.Requires {
			plan(needed, &required)
		}
		*stage = append(*stage, analyzer)
	}
	for _, analyzer := range analyzers {
		plan(analyzer, &others)
	}
	// What is required goes first, so that no processor is kept waiting for it. The rules on a single file would only
	// wait for each other to lower it, and a second thread is a twentieth of such a run.
	files := r.input.Sources + r.input.Classes
	for _, stage := range [][]*analysis.Analyzer{required, others} {
		work.EachAtMost(files, stage, func(analyzer *analysis.Analyzer) { planned[analyzer]() })
	}

	outcomes := make([]outcome, len(analyzers))
	var problems []Problem
	for i, analyzer := range analyzers {
		if outcomes[i] = planned[analyzer](); outcomes[i].err != nil {
			problems = append(problems, Problem{Cause: fmt.Sprintf("%s did not finish: %v", analyzer.Name, outcomes[i].err)})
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

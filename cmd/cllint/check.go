package main

import (
	"bufio"

	"cllint/internal/baseline"
	"cllint/internal/check"
	"cllint/internal/config"
	"cllint/internal/fix"
	"cllint/internal/report"
)

func (s *session) check(paths []string) error {
	for _, notice := range s.Withheld {
		warn(notice)
	}
	format, err := report.ForFindings.Named(s.Format)
	if err != nil {
		return err
	}
	outcome, err := s.analyze(paths)
	if err != nil {
		return err
	}
	if s.Diff {
		return s.printPatch(outcome)
	}
	if err := s.writeFixes(outcome); err != nil {
		return err
	}

	result := outcome.Remaining
	incomplete := s.conclude(&result.Survey)
	if err := s.writeReports(format, result); err != nil {
		return err
	}
	switch {
	case incomplete != nil:
		return incomplete
	case s.WriteBaseline != "":
		return s.writeBaseline(result)
	case result.Reaches(s.FailOn.Level()):
		return hasFindings
	}
	return nil
}

// analyze checks the paths, and fixes them in memory if that is asked for. It writes nothing.
func (s *session) analyze(paths []string) (outcome *fix.Outcome, err error) {
	options := s.CheckOptions(paths)
	options.Fixes = true
	if s.Baseline != "" && s.WriteBaseline == "" {
		if options.Baseline, err = baseline.Read(s.Baseline); err != nil {
			return nil, err
		}
	}
	progress, stop := s.showProgress()
	defer stop()
	options.Input.Progress = progress
	if s.Fix || s.Diff {
		return fix.Run(options, s.UnsafeFixes)
	}
	result, err := check.Run(options)
	return &fix.Outcome{Remaining: result}, err
}

func (s *session) writeBaseline(result *check.Result) error {
	if err := baseline.Write(s.WriteBaseline, result); err != nil {
		return err
	}
	s.tell("Recorded " + report.Counted(len(result.Findings), "finding") + " in " + s.WriteBaseline)
	return nil
}

func (s *session) writeReports(format report.Format[*check.Result], result *check.Result) error {
	if s.Sarif != "" {
		err := s.writeTo(s.Sarif, func(w *bufio.Writer, options report.Options) error { return report.WriteSarif(w, result, options) })
		if err != nil {
			return err
		}
	}
	if s.WriteBaseline != "" && s.Output == "" { // the baseline takes the place of a report that nobody asked for
		return nil
	}
	err := s.writeTo(s.Output, func(w *bufio.Writer, options report.Options) error { return format.Write(w, result, options) })
	if err == nil && config.IsFile(s.Output) {
		s.tell(report.Summary(result, report.Options{}))
	}
	return err
}

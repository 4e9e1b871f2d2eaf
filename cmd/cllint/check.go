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
	options := s.CheckOptions(paths)
	options.Fixes = true
	if s.Baseline != "" && s.WriteBaseline == "" {
		if options.Baseline, err = baseline.Read(s.Baseline); err != nil {
			return err
		}
	}

	progress, stop := s.showProgress()
	options.Input.Progress = progress
	outcome := &fix.Outcome{}
	if s.Fix || s.Diff {
		outcome, err = fix.Run(options, s.UnsafeFixes)
	} else {
		outcome.Remaining, err = check.Run(options)
	}
	if stop(); err != nil {
		return err
	}
	if s.Diff {
		return s.printPatch(outcome)
	}
	if err := s.writeFixes(outcome); err != nil {
		return err
	}

	result := outcome.Remaining
	if s.WriteBaseline != "" {
		return s.writeBaseline(result)
	}
	incomplete := s.conclude(&result.Survey)
	if err := s.report(format, result); err != nil {
		return err
	}
	if incomplete == nil && result.Reaches(s.FailOn.Level()) {
		return hasFindings
	}
	return incomplete
}

func (s *session) writeBaseline(result *check.Result) error {
	if err := s.conclude(&result.Survey); err != nil {
		return err
	}
	if err := baseline.Write(s.WriteBaseline, result); err != nil {
		return err
	}
	s.tell("Recorded " + report.Counted(len(result.Findings), "finding") + " in " + s.WriteBaseline)
	return nil
}

func (s *session) report(format report.Format[*check.Result], result *check.Result) error {
	if s.Sarif != "" {
		err := s.writeTo(s.Sarif, func(w *bufio.Writer, options report.Options) error { return report.WriteSarif(w, result, options) })
		if err != nil {
			return err
		}
	}
	err := s.writeTo(s.Output, func(w *bufio.Writer, options report.Options) error { return format.Write(w, result, options) })
	if err == nil && config.IsFile(s.Output) {
		s.tell(report.Summary(result, report.Options{}))
	}
	return err
}

func (s *session) listLoaders(paths []string) error {
	// The file's format and output are those of a check.
	if !s.command.Flags().Changed("format") {
		s.Format = ""
	}
	if !s.command.Flags().Changed("output") {
		s.Output = ""
	}
	format, err := report.ForLoaders.Named(s.Format)
	if err != nil {
		return err
	}
	options := s.InputOptions(paths)
	progress, stop := s.showProgress()
	options.Progress = progress
	inventory, err := check.List(options)
	stop()
	if err != nil {
		return err
	}
	incomplete := s.conclude(&inventory.Survey)
	if err := s.writeTo(s.Output, func(w *bufio.Writer, options report.Options) error { return format.Write(w, inventory, options) }); err != nil {
		return err
	}
	return incomplete
}

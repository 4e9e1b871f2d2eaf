package main

import (
	"bufio"

	"cllint/internal/check"
	"cllint/internal/report"
)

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

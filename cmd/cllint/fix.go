package main

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"

	"cllint/internal/config"
	"cllint/internal/fix"
	"cllint/internal/report"
	"cllint/internal/walk"
)

func (s *session) writeFixes(outcome *fix.Outcome) error {
	if err := fix.Write(outcome.Changes, s.Encoding); err != nil {
		return err
	}
	if len(outcome.Changes) > 0 {
		s.tell("Applied " + report.Counted(outcome.Applied, "fix") + " to " + report.Counted(len(outcome.Changes), "file"))
	}
	return nil
}

// nameInPatch returns a file's path from the root, without any links inside the repository, which git would not follow.
func nameInPatch(root walk.Relativizer, path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil && filepath.IsLocal(root.Path(target)) {
		path = target
	}
	return root.Path(path)
}

// printPatch exits 1 if there is anything to change, as diff does.
func (s *session) printPatch(outcome *fix.Outcome) error {
	incomplete := s.conclude(&outcome.Remaining.Survey)
	onTerminal := !config.IsFile(s.Output) && isTerminal(os.Stdout)
	err := s.writeTo(s.Output, func(w *bufio.Writer, options report.Options) error {
		for _, change := range outcome.Changes {
			patch, err := change.Patch(nameInPatch(outcome.Remaining.Root, change.Path), s.Encoding)
			if err != nil {
				return err
			}
			if !onTerminal {
				w.WriteString(patch)
				continue
			}
			for line := range strings.Lines(patch) {
				report.WritePatchLine(w, strings.TrimRight(line, "\r\n"), options)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	s.tell("Would apply " + report.Counted(outcome.Applied, "fix") + " to " + report.Counted(len(outcome.Changes), "file"))
	if incomplete == nil && len(outcome.Changes) > 0 && s.FailOn.CanFail() {
		return hasFindings
	}
	return incomplete
}

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cllint/internal/check"
	"cllint/internal/config"
	"cllint/internal/report"
	"cllint/internal/textfile"
)

// A session is one command being carried out.
type session struct {
	*config.Settings
	command *cobra.Command
	started time.Time
}

func withSession(run func(s *session, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		settings, err := config.Load(command.Flags())
		if err != nil {
			return err
		}
		if settings.Jobs > 0 {
			runtime.GOMAXPROCS(int(min(settings.Jobs, 256)))
		}
		return run(&session{settings, command, time.Now()}, args)
	}
}

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// writeTo writes a report to a file, or to standard output for no path.
func (s *session) writeTo(path string, write func(*bufio.Writer, report.Options) error) error {
	toStandardOutput := !config.IsFile(path)
	options := report.Options{Version: version(), Quiet: s.Quiet, Color: s.Color == config.Always}
	if s.Color == config.Auto && toStandardOutput {
		options.Color = isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == ""
	}
	fill := func(w io.Writer) error {
		buffered := bufio.NewWriterSize(w, 64<<10)
		return errors.Join(write(buffered, options), buffered.Flush())
	}
	if toStandardOutput {
		return fill(os.Stdout)
	}
	return textfile.Write(path, fill)
}

// tell says something on standard error, unless the user asked for quiet.
func (s *session) tell(message string) {
	if !s.Quiet {
		fmt.Fprintln(os.Stderr, report.Printable(message))
	}
}

// conclude says what could not be analysed, and fails under --strict if anything was.
func (s *session) conclude(survey *check.Survey) error {
	w := bufio.NewWriter(os.Stderr)
	report.WriteProblems(w, survey.Problems)
	if s.Verbose || s.Strict {
		report.WriteProblems(w, survey.Unresolved)
	}
	if s.Verbose {
		if s.Config != "" {
			fmt.Fprintln(w, "cllint: settings from", report.Printable(s.Config))
		}
		fmt.Fprintf(w, "cllint: read the input in %v, analysed it in %v, finished in %v\n", survey.Reading.Round(time.Millisecond),
			survey.Analysing.Round(time.Millisecond), time.Since(s.started).Round(time.Millisecond))
	}
	if err := w.Flush(); err != nil || s.Strict && len(survey.Problems)+len(survey.Unresolved) > 0 {
		return failed
	}
	return nil
}

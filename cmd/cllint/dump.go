package main

import (
	"bufio"
	"fmt"
	"sync"

	"cllint/internal/input"
	"cllint/internal/report"
	"cllint/internal/work"
	"cllint/model"
)

// dump prints the model of the paths, or verifies it.
func (s *session) dump(paths []string) error {
	name, _ := s.command.Flags().GetString("method")
	verify, _ := s.command.Flags().GetBool("verify")
	in, err := input.Open(s.InputOptions(paths))
	if err != nil {
		return err
	}
	var methods []*model.Method
	for _, class := range in.AllClasses() {
		for _, method := range class.Methods() {
			if (name == "" || method.Name == name) && !method.Flags.Has(model.Abstract|model.Native) {
				methods = append(methods, method)
			}
		}
	}
	return s.writeTo("", func(w *bufio.Writer, _ report.Options) error {
		for _, failure := range in.Failures() {
			fmt.Fprintln(w, report.Printable(failure.Path+": "+failure.Cause))
		}
		if verify {
			return verifyAll(w, methods)
		}
		for _, method := range methods {
			for _, part := range method.WithLambdas() {
				if fmt.Fprintln(w, heading(part)); part.Body() != nil {
					fmt.Fprintln(w, part.Body())
				}
			}
		}
		return nil
	})
}

func heading(m *model.Method) string {
	text := fmt.Sprintf("%s: %s.%s%s %s", m.Class.File.Path, m.Class.Name, m.Name, m.Params(), m.Result())
	if m.Failure() != nil {
		text += fmt.Sprintf(": unknown: %v", m.Failure())
	}
	return report.Printable(text)
}

func verifyAll(w *bufio.Writer, methods []*model.Method) error {
	var mu sync.Mutex
	var sound, unknown, broken int
	work.Each(methods, func(method *model.Method) {
		for _, part := range method.WithLambdas() {
			var err error
			if part.Body() != nil {
				err = part.Body().Verify()
			}
			mu.Lock()
			switch {
			case part.Body() == nil:
				unknown++
				fmt.Fprintln(w, heading(part))
			case err != nil:
				broken++
				fmt.Fprintf(w, "%s: broken: %s\n", heading(part), report.Printable(err.Error()))
			default:
				sound++
			}
			mu.Unlock()
		}
	})
	fmt.Fprintf(w, "%d bodies verified, %d unknown, %d broken\n", sound, unknown, broken)
	if broken > 0 {
		return hasFindings
	}
	return nil
}

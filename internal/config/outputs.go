package config

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"cllint/internal/input"
	"cllint/internal/walk"
)

// StandardOutput is the path that names it.
const StandardOutput = "-"

// checkOutputs refuses settings whose output would be lost, or would replace something that the user needs.
func (s *Settings) checkOutputs(given *pflag.FlagSet) error {
	switch {
	case s.Diff && (given.Changed("sarif") || given.Changed("write-baseline")):
		return errors.New("--diff writes only a patch, so it cannot go with --sarif or --write-baseline")
	case given.Changed("unsafe-fixes") && s.UnsafeFixes && !s.Fix && !s.Diff:
		return errors.New("--unsafe-fixes needs --fix or --diff")
	case s.WriteBaseline == StandardOutput:
		return errors.New("--write-baseline needs a file")
	}
	for _, output := range []struct{ flag, path string }{{"output", s.Output}, {"sarif", s.Sarif}, {"write-baseline", s.WriteBaseline}} {
		is := func(other string) bool { return other != "" && walk.Absolute(other) == walk.Absolute(output.path) }
		// With its file left out, the flag takes the first path to check.
		if input.IsInput(output.path) || is(s.Config) || is(s.Baseline) && output.flag != "write-baseline" {
			return fmt.Errorf("--%s would write over %s; give it a file of its own", output.flag, output.path)
		}
	}
	return nil
}

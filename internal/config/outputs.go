package config

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"cllint/internal/input"
)

const standardOutput = "-"

// An output is a setting that names a file to write.
type output struct {
	flag string
	path *string
}

func (s *Settings) outputs() []output {
	return []output{{"output", &s.Output}, {"sarif", &s.Sarif}, {"write-baseline", &s.WriteBaseline}}
}

// IsFile reports whether the path of an output names a file, and is neither unset nor standard output.
func IsFile(path string) bool { return path != "" && path != standardOutput }

// checkOutputs refuses settings whose output would be lost, or would replace something that the user needs.
func (s *Settings) checkOutputs(given *pflag.FlagSet) error {
	switch {
	case s.Diff && (given.Changed("sarif") || given.Changed("write-baseline")):
		return errors.New("--diff writes only a patch, so it cannot go with --sarif or --write-baseline")
	case given.Changed("unsafe-fixes") && s.UnsafeFixes && !s.Fix && !s.Diff:
		return errors.New("--unsafe-fixes needs --fix or --diff")
	case s.WriteBaseline == standardOutput:
		return errors.New("--write-baseline needs a file")
	case given.Changed("sarif") && isSameFile(s.Sarif, s.Output) && s.Format != "sarif":
		return fmt.Errorf("the report would write over the SARIF in %s; give each a file of its own", s.Sarif)
	}
	for _, output := range s.outputs() {
		path := *output.path
		isBaseline := isSameFile(path, s.Baseline) || isSameFile(path, s.WriteBaseline)
		// With its file left out, the flag takes the first path to check.
		if input.IsInput(path) || isSameFile(path, s.Config) || isBaseline && output.flag != "write-baseline" {
			return fmt.Errorf("--%s would write over %s; give it a file of its own", output.flag, path)
		}
	}
	return nil
}

func isSameFile(a, b string) bool { return IsFile(a) && IsFile(b) && realPath(a) == realPath(b) }

package config

import "github.com/spf13/pflag"

// BindInput adds the flags that say what to read and where to write.
func (s *Settings) BindInput(flags *pflag.FlagSet, formats string) {
	flags.StringVar(&s.Format, "format", s.Format, "the report's `format`: "+formats)
	flags.StringVarP(&s.Output, "output", "o", s.Output, "write the report to this `file`, in place of standard output")
	flags.Var(&s.Classpath, "classpath", "a `list` of jars and folders that supply superclasses and helpers")
	flags.Var(&s.Exclude, "exclude", "skip the paths that match this `glob`; may be repeated")
	flags.BoolVar(&s.NoIgnore, "no-ignore", s.NoIgnore, "read what .gitignore ignores too")
	flags.TextVar(&s.Encoding, "encoding", s.Encoding, "the `name` of the sources' encoding (default UTF-8)")
	flags.BoolVar(&s.Strict, "strict", s.Strict, "exit 2 if anything could not be analysed")
	flags.StringVar(&s.Config, "config", s.Config, "read settings from this `file`, in place of the nearest cllint.toml")
	flags.UintVarP(&s.Jobs, "jobs", "j", s.Jobs, "use at most `n` processors")
	s.BindColor(flags)
	flags.BoolVarP(&s.Quiet, "quiet", "q", s.Quiet, "print findings and problems only, with no summary")
	flags.BoolVarP(&s.Verbose, "verbose", "v", s.Verbose, "also print timings, and each loader whose superclass is not in view")
}

// BindColor adds the flag that says when to use colour.
func (s *Settings) BindColor(flags *pflag.FlagSet) {
	flags.TextVar(&s.Color, "color", s.Color, "`when` to use colour: auto, always or never")
}

// BindCheck adds the flags that are about findings.
func (s *Settings) BindCheck(flags *pflag.FlagSet) {
	flags.StringVar(&s.Sarif, "sarif", s.Sarif, "also write SARIF to this `file`")
	flags.Var(&s.Enable, "enable", "add `rules`: ids, groups or all, separated by commas")
	flags.Var(&s.Disable, "disable", "remove `rules`")
	flags.Var(&s.Only, "only", "run just these `rules`")
	flags.TextVar(&s.FailOn, "fail-on", s.FailOn, "exit 1 for a finding at this `level` or above: error, warning, note or never")
	flags.BoolVar(&s.Tests, "tests", s.Tests, "report warnings and notes in test code too")
	flags.TextVar(&s.Java, "java", s.Java, "the Java `releases` that the code must run on, as MIN[-MAX]")
	flags.StringVar(&s.Baseline, "baseline", s.Baseline, "hide the findings recorded in this `file`")
	flags.StringVar(&s.WriteBaseline, "write-baseline", s.WriteBaseline, "record today's findings in this `file`, and exit 0")
	flags.BoolVar(&s.Fix, "fix", s.Fix, "apply the safe fixes")
	flags.BoolVar(&s.UnsafeFixes, "unsafe-fixes", s.UnsafeFixes, "with --fix or --diff, use fixes that may change behaviour too")
	flags.BoolVar(&s.Diff, "diff", s.Diff, "print the fixes as a patch, and change nothing")
}

// applyFlags puts the flags that were given on top of the settings.
func (s *Settings) applyFlags(given *pflag.FlagSet) (err error) {
	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	s.BindInput(own, "")
	s.BindCheck(own)
	if given.Changed("classpath") {
		s.Classpath = nil
	}
	given.Visit(func(flag *pflag.Flag) {
		if err == nil && own.Lookup(flag.Name) != nil {
			err = own.Set(flag.Name, flag.Value.String())
		}
	})
	if s.Diff && !given.Changed("output") {
		s.Output = "" // the file's is for the report
	}
	return err
}

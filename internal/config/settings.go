// Package config holds the settings that flags and cllint.toml share, and turns them into the options of a run.
package config

import (
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/internal/textfile"
	"cllint/internal/walk"
)

// Settings are what the user chose. The keys in cllint.toml are the names of the flags.
type Settings struct {
	Format        string            `toml:"format"`
	Output        string            `toml:"output"`
	Sarif         string            `toml:"sarif"`
	Enable        Selection         `toml:"enable"`
	Disable       Selection         `toml:"disable"`
	Only          Selection         `toml:"only"`
	FailOn        Threshold         `toml:"fail-on"`
	Classpath     PathList          `toml:"classpath"`
	Exclude       Globs             `toml:"exclude"`
	NoIgnore      bool              `toml:"no-ignore"`
	Tests         bool              `toml:"tests"`
	Java          Releases          `toml:"java"`
	Encoding      textfile.Encoding `toml:"encoding"`
	Baseline      string            `toml:"baseline"`
	WriteBaseline string            `toml:"write-baseline"`
	Fix           bool              `toml:"fix"`
	UnsafeFixes   bool              `toml:"unsafe-fixes"`
	Diff          bool              `toml:"diff"`
	Strict        bool              `toml:"strict"`
	Jobs          uint              `toml:"jobs"`
	Color         When              `toml:"color"`
	Quiet         bool              `toml:"quiet"`
	Verbose       bool              `toml:"verbose"`

	Levels  map[string]Level `toml:"levels"`
	Ignores []Ignore         `toml:"ignore"`

	// Config is the path of the file that was read, if any.
	Config string `toml:"-"`
	// Withheld says which settings of that file are not in force, and why.
	Withheld []string `toml:"-"`

	rules   []*lint.Rule
	exclude walk.Patterns
	ignores []check.Ignore
}

// An Ignore is an [[ignore]] table.
type Ignore struct {
	Rules   Selection `toml:"rules"`
	Paths   Globs     `toml:"paths"`
	Classes Globs     `toml:"classes"`
	// Reason is for the reader of the file.
	Reason string `toml:"reason"`
}

// Defaults returns the settings of a run with no flags and no file.
func Defaults() *Settings {
	return &Settings{
		FailOn: Threshold{lint.Warning}, Java: Releases{Min: 8}, Color: Auto,
		rules: slices.DeleteFunc(slices.Clone(check.Catalogue), func(rule *lint.Rule) bool { return rule.Off }),
	}
}

// Load returns the settings of the configuration file, with the flags that were given on top.
func Load(given *pflag.FlagSet) (*Settings, error) {
	useRealFolder()
	s := Defaults()
	named := given.Lookup("config").Value.String()
	if s.Config = named; named == "" {
		s.Config = findFile()
	}
	if s.Config != "" {
		if err := s.readFile(); err != nil {
			return nil, err
		}
	}
	if err := s.applyFlags(given); err != nil {
		return nil, err
	}
	if named == "" {
		s.withholdWrites(given)
	}
	if err := s.checkOutputs(given); err != nil {
		return nil, err
	}
	return s, s.settle(".")
}

// settle applies the lists that one source of settings gave, so that the next source adjusts the result.
// Its globs start from the folder.
func (s *Settings) settle(folder string) error {
	selected := func(rule *lint.Rule) bool {
		on := slices.Contains(s.rules, rule)
		if len(s.Only) > 0 {
			on = s.Only.closeness(rule) > 0
		}
		// A rule's own name goes before its group's, and that before "all".
		enable, disable := s.Enable.closeness(rule), s.Disable.closeness(rule)
		return enable > disable || on && disable == 0
	}
	s.rules = slices.DeleteFunc(slices.Clone(check.Catalogue), func(rule *lint.Rule) bool { return !selected(rule) })
	patterns, err := s.Exclude.patterns(folder)
	s.exclude = append(s.exclude, patterns...)
	s.Only, s.Enable, s.Disable, s.Exclude = nil, nil, nil, nil
	return err
}

// Rules returns the rules that are switched on.
func (s *Settings) Rules() []*lint.Rule { return s.rules }

// InputOptions returns the options for reading the paths.
func (s *Settings) InputOptions(paths []string) input.Options {
	if paths = slices.Clone(paths); len(paths) == 0 {
		paths = []string{"."}
	}
	for i, path := range paths {
		paths[i] = inRepository(path)
	}
	classpath := slices.Clone(s.Classpath)
	for i, entry := range classpath {
		if filepath.Base(entry) == "*" { // as java takes it; a folder supplies its jars anyway
			classpath[i] = filepath.Dir(entry)
		}
	}
	return input.Options{Paths: paths, Classpath: classpath, Exclude: s.exclude, NoIgnore: s.NoIgnore, Encoding: s.Encoding}
}

// CheckOptions returns the options for checking the paths, but for the baseline.
func (s *Settings) CheckOptions(paths []string) check.Options {
	levels := map[string]lint.Level{}
	for id, level := range s.Levels {
		levels[id] = level.level
	}
	return check.Options{
		Input: s.InputOptions(paths), Rules: s.rules, Java: lint.Releases(s.Java), Tests: s.Tests,
		Levels: levels, Ignores: s.ignores,
	}
}

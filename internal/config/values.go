package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cllint/internal/lint"
	"cllint/internal/walk"
)

// The choices below are structs, since the TOML decoder would store any number in an integer type unchecked.

// oneOf returns the position of a word among the choices, or an error that names them.
func oneOf(word string, choices ...string) (int, error) {
	i := slices.Index(choices, word)
	if i < 0 {
		return 0, fmt.Errorf("%q is not one of %s", word, strings.Join(choices, ", "))
	}
	return i, nil
}

// A Level is the level that a rule is given in place of its own.
type Level struct{ level lint.Level }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error {
	i, err := oneOf(string(text), "note", "warning", "error")
	l.level = lint.Note + lint.Level(i)
	return err
}

// A Threshold is the lowest level that fails a run.
type Threshold struct{ level lint.Level }

var thresholds = []string{"note", "warning", "error", "never"}

// UnmarshalText reads a level's name, or "never".
func (t *Threshold) UnmarshalText(text []byte) error {
	i, err := oneOf(string(text), thresholds...)
	t.level = lint.Note + lint.Level(i)
	return err
}

// MarshalText returns the threshold's name.
func (t Threshold) MarshalText() ([]byte, error) { return []byte(thresholds[t.level-lint.Note]), nil }

// Level returns the threshold as a level. That of "never" is above every finding's.
func (t Threshold) Level() lint.Level { return t.level }

// CanFail reports whether the threshold is other than "never".
func (t Threshold) CanFail() bool { return t.level <= lint.Error }

// When says when to use colour.
type When struct{ word string }

// The choices of when.
var Auto, Always, Never = When{"auto"}, When{"always"}, When{"never"}

// UnmarshalText reads a choice.
func (w *When) UnmarshalText(text []byte) error {
	w.word = string(text)
	_, err := oneOf(w.word, Auto.word, Always.word, Never.word)
	return err
}

// MarshalText returns the choice's name.
func (w When) MarshalText() ([]byte, error) { return []byte(w.word), nil }

// Releases is a range of Java releases.
type Releases lint.Releases

// UnmarshalText reads "17-21", or "17" or "17-" for 17 and later. Old releases may be written as in "1.8".
func (r *Releases) UnmarshalText(text []byte) error {
	release := func(digits string) int {
		n, _ := strconv.Atoi(strings.TrimPrefix(digits, "1.")) // 0 is refused below
		return n
	}
	first, last, _ := strings.Cut(string(text), "-")
	if *r = (Releases{release(first), release(last)}); r.Min <= 0 || last != "" && r.Max < r.Min {
		return fmt.Errorf("%q is not a range of Java releases, such as 17, 8-8 or 11-21", text)
	}
	return nil
}

// MarshalText returns the range as it is read.
func (r Releases) MarshalText() ([]byte, error) {
	if r.Max == 0 {
		return fmt.Appendf(nil, "%d-", r.Min), nil
	}
	return fmt.Appendf(nil, "%d-%d", r.Min, r.Max), nil
}

// Globs is a list of patterns.
type Globs []string

// Set adds globs, one to a line.
func (g *Globs) Set(globs string) error {
	*g = slices.AppendSeq(*g, strings.FieldsFuncSeq(globs, func(r rune) bool { return r == '\n' }))
	return nil
}

// UnmarshalText lets a file give one glob without a list around it.
func (g *Globs) UnmarshalText(text []byte) error { return g.Set(string(text)) }

func (g *Globs) String() string { return strings.Join(*g, "\n") }

// Type names the flag's value.
func (*Globs) Type() string { return "glob" }

func (g Globs) patterns(folder string) (walk.Patterns, error) {
	var patterns walk.Patterns
	for _, glob := range g {
		pattern, err := walk.NewPattern(filepath.Clean(folder), glob)
		if err != nil {
			return nil, fmt.Errorf("cannot use %w", err)
		}
		patterns = append(patterns, pattern)
	}
	return patterns, nil
}

// A PathList is a class path.
type PathList []string

// Set adds the elements of a list that is separated as the system's PATH is.
func (p *PathList) Set(list string) error {
	*p = append(*p, slices.DeleteFunc(filepath.SplitList(strings.TrimSpace(list)), func(s string) bool { return s == "" })...)
	return nil
}

// UnmarshalText lets a file give the list as one string, as on the command line.
func (p *PathList) UnmarshalText(text []byte) error { return p.Set(string(text)) }

func (p *PathList) String() string { return strings.Join(*p, string(filepath.ListSeparator)) }

// Type names the flag's value.
func (*PathList) Type() string { return "list" }

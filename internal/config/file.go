package config

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"cllint/internal/check"
	"cllint/internal/lint"
	"cllint/internal/report"
	"cllint/internal/textfile"
	"cllint/internal/walk"
)

const fileName = "cllint.toml"

// findFile returns the nearest cllint.toml from the working directory up to the repository's root, or nothing.
func findFile() string {
	folder := walk.Absolute(".")
	root, found := walk.RepositoryRoot(folder)
	for ; ; folder = path.Dir(folder) {
		if _, err := os.Lstat(path.Join(folder, fileName)); err == nil {
			return walk.RelativeTo(".").Path(path.Join(folder, fileName))
		}
		if !found || folder == root {
			return ""
		}
	}
}

// readFile reads s.Config. The paths in it start from its folder.
func (s *Settings) readFile() error {
	text, err := textfile.Read(s.Config)
	if err != nil {
		return fmt.Errorf("cannot read the configuration: %w", err)
	}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(s); err != nil {
		return s.explain(err, text)
	}
	at := func(word string, earlier int, err error) error {
		return fmt.Errorf("%s:%d: %w", s.Config, lineWith(text, word, earlier), err)
	}
	if _, err := report.ForFindings.Named(s.Format); err != nil {
		return at("format", 0, err)
	}
	ids := lint.IDs(check.Catalogue)
	for _, id := range slices.Sorted(maps.Keys(s.Levels)) {
		if !slices.Contains(ids, id) {
			return at(id, 0, fmt.Errorf("there is no rule %q%s", id, lint.Suggest(id, ids)))
		}
	}

	folder := filepath.Dir(s.Config)
	for i, table := range s.Ignores {
		ignore, err := table.resolve(folder)
		if err != nil {
			return at("[[ignore]]", i, err)
		}
		s.ignores = append(s.ignores, ignore)
	}
	paths := []*string{&s.Output, &s.Sarif, &s.Baseline, &s.WriteBaseline}
	for i := range s.Classpath {
		paths = append(paths, &s.Classpath[i])
	}
	for _, p := range paths {
		if IsFile(*p) && !filepath.IsAbs(*p) {
			*p = filepath.Join(folder, *p)
		}
	}
	if err := s.settle(folder); err != nil {
		return at("exclude", 0, err)
	}
	return nil
}

// lineWith returns the line that has a word outside its comment, after some earlier ones that do. Failing that it is 1.
func lineWith(text []byte, word string, earlier int) int {
	for i, line := range strings.Split(string(text), "\n") {
		if code, _, _ := strings.Cut(line, "#"); strings.Contains(code, word) {
			if earlier--; earlier < 0 {
				return i + 1
			}
		}
	}
	return 1
}

func (i *Ignore) resolve(folder string) (ignore check.Ignore, err error) {
	if len(i.Paths)+len(i.Classes) == 0 {
		return ignore, errors.New("an [[ignore]] table needs paths or classes; to switch a rule off everywhere, use disable")
	}
	for _, glob := range i.Classes {
		if _, err := path.Match(glob, ""); err != nil {
			return ignore, fmt.Errorf("cannot use malformed glob %q", glob)
		}
	}
	for _, rule := range check.Catalogue {
		if i.Rules.closeness(rule) > 0 {
			ignore.Rules = append(ignore.Rules, rule)
		}
	}
	ignore.Classes = i.Classes
	ignore.Paths, err = i.Paths.patterns(folder)
	return ignore, err
}

// explain gives a decoding error its line, and an unknown key its nearest right spelling.
func (s *Settings) explain(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		key, known := first.Key(), keysOf(reflect.TypeFor[Settings]())
		word := key[0]
		if len(key) > 1 && word == "ignore" {
			word, known = key[1], keysOf(reflect.TypeFor[Ignore]())
		}
		return fmt.Errorf("%s:%d: there is no setting %q%s", s.Config, line, word, lint.Suggest(word, known))
	}
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		if strings.Contains(message, "cannot decode TOML") || strings.Contains(message, "cannot store") {
			message = "this setting takes another kind of value"
		} else if strings.Contains(message, "U+00C2") && bytes.Contains(text, []byte("\u00a0")) { // it names the first byte
			message = "a no-break space stands where TOML needs a plain one"
		}
		return fmt.Errorf("%s:%d: %s", s.Config, line, message)
	}
	return fmt.Errorf("%s: %s", s.Config, message)
}

func keysOf(table reflect.Type) []string {
	var keys []string
	for field := range table.Fields() {
		if key := field.Tag.Get("toml"); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

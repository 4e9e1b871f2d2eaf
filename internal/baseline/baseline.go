// Package baseline records today's findings, so that only new ones are shown.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"cllint/internal/check"
	"cllint/internal/textfile"
)

// version changes only together with code that still reads every earlier one.
const version = 1

// An entry is matched by its fingerprint alone. The rest is for the people who review the file.
type entry struct {
	Path        string `json:"path"`
	Member      string `json:"member"`
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
}

// Read returns the fingerprints in a baseline.
func Read(path string) (map[string]bool, error) {
	text, err := textfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the baseline %s does not exist; make it with --write-baseline", path)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	var file struct {
		Version  int     `json:"version"`
		Findings []entry `json:"findings"`
	}
	switch err := json.Unmarshal(text, &file); {
	case file.Version > version:
		return nil, fmt.Errorf("the baseline %s has version %d, which needs a newer cllint", path, file.Version)
	case err != nil:
		return nil, explain(err, path, text)
	case file.Version < 1:
		return nil, fmt.Errorf("%s is not a baseline: it has no version", path)
	}
	fingerprints := make(map[string]bool, len(file.Findings))
	for _, finding := range file.Findings {
		fingerprints[finding.Fingerprint] = true
	}
	return fingerprints, nil
}

// explain gives a decoding error its line.
func explain(err error, path string, text []byte) error {
	at := func(offset int64, cause string) error {
		return fmt.Errorf("%s:%d is not a baseline: %s", path, 1+bytes.Count(text[:offset], []byte("\n")), cause)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, syntax.Error())
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(mistyped.Offset, cmp.Or(mistyped.Field, "it")+" takes another kind of value")
	}
	return fmt.Errorf("%s is not a baseline: %w", path, err)
}

// Write records the findings of a run, one to a line and sorted, so that the file diffs and merges well.
func Write(path string, result *check.Result) error {
	entries := make([]entry, len(result.Findings))
	for i, f := range result.Findings {
		entries[i] = entry{result.Root.Path(f.Path), f.QualifiedMember(), f.Rule.ID, f.Fingerprint}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.Member, b.Member),
			strings.Compare(a.Rule, b.Rule), strings.Compare(a.Fingerprint, b.Fingerprint))
	})
	text := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"findings\": [", version)
	for i, e := range entries {
		line, err := json.Marshal(e)
		if err != nil {
			return err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, "\n    "...), line...)
	}
	return textfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(append(text, "\n  ]\n}\n"...))
		return err
	})
}

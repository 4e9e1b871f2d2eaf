// Package report writes the outcome of a run, one file to a format.
//
// Names and code come from the files being checked, so every format escapes them in its own way.
package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"cllint/internal/check"
)

// Options are what a report needs besides the result.
type Options struct {
	Version string
	Color   bool
	// Quiet leaves out the summary.
	Quiet bool
}

// A Format writes a T. Write errors stay in the writer, for whoever flushes it.
type Format[T any] struct {
	Name  string
	Write func(*bufio.Writer, T, Options) error
}

// Formats is a list of formats. The first is the default.
type Formats[T any] []Format[T]

// ForFindings lists the formats of a check.
var ForFindings = Formats[*check.Result]{
	{"text", writeText}, {"sarif", WriteSarif}, {"json", writeJSON},
	{"github", writeGitHub}, {"gitlab", writeGitLab}, {"checkstyle", writeCheckstyle},
}

// ForLoaders lists the formats of an inventory.
var ForLoaders = Formats[*check.Inventory]{
	{"text", writeTree}, {"json", writeLoadersJSON}, {"mermaid", writeMermaid}, {"dot", writeDot},
}

// Names returns the names of the formats.
func (fs Formats[T]) Names() []string {
	names := make([]string, len(fs))
	for i, format := range fs {
		names[i] = format.Name
	}
	return names
}

// Named returns a format, or the default for no name.
func (fs Formats[T]) Named(name string) (Format[T], error) {
	for _, format := range fs {
		if format.Name == name || name == "" {
			return format, nil
		}
	}
	return Format[T]{}, fmt.Errorf("the format %q is not one of %s", name, strings.Join(fs.Names(), ", "))
}

func encodeJSON[T any](w *bufio.Writer, document T) error {
	encoder := json.NewEncoder(inertWriter{w, jsonEscape})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// explained returns a finding's message with its reason and remedy, for formats that have one place for text.
func explained(f *check.Finding, separator string) string {
	text := Printable(f.FullMessage())
	if f.Fault.Why != "" {
		text += separator + "Why: " + f.Fault.Why
	}
	if f.Fault.Help != "" {
		text += separator + "Help: " + f.Fault.Help
	}
	return text
}

// Package fix applies the fixes that rules suggest. It works in memory, in rounds, until the sources settle;
// nothing is written until the caller asks.
package fix

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"sync"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/work"
	"cllint/model"
)

// maxRounds stops fixes that undo each other.
const maxRounds = 10

// An Outcome is the sources as they would be after fixing.
type Outcome struct {
	// Changes are sorted by path.
	Changes []Change
	// Applied counts the findings whose fixes were used.
	Applied int
	// Remaining is the result of checking the changed sources. Its problems include any fix that was given up.
	Remaining *check.Result
}

// A Change is a source file's text before and after, decoded but with its own line ends.
type Change struct {
	Path     string
	Old, New []byte
}

// Run fixes what can be fixed. Unsafe fixes are used only if asked for.
func Run(options check.Options, unsafe bool) (*Outcome, error) {
	outcome := &Outcome{}
	originals, texts := map[string][]byte{}, map[string][]byte{}
	refused := map[string]check.Problem{}
	options.Fixes, options.Input.Overlay = true, texts
	for count := 0; ; count++ {
		result, err := check.Run(options)
		if err != nil {
			return nil, err
		}
		outcome.Remaining = result
		r := chooseFixes(result.Findings, unsafe, refused)
		if len(r.edits) == 0 || count == maxRounds {
			break
		}
		edited, broken := r.apply()
		for _, file := range broken {
			refused[file.Path] = check.Problem{Location: check.Location{Path: file.Path}, Cause: "a fix was not applied, since the result does not parse"}
		}
		// A fix can span files, so a round is used whole or not at all.
		if len(broken) > 0 {
			continue
		}
		outcome.Applied += r.fixes
		for file, text := range edited {
			if texts[file.Path] = text; originals[file.Path] == nil {
				originals[file.Path] = file.Text
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		if !bytes.Equal(originals[path], texts[path]) {
			outcome.Changes = append(outcome.Changes, Change{path, originals[path], texts[path]})
		}
	}
	for _, path := range slices.Sorted(maps.Keys(refused)) {
		outcome.Remaining.Problems = append(outcome.Remaining.Problems, refused[path])
	}
	return outcome, nil
}

// A round is a set of fixes that do not get in each other's way.
type round struct {
	edits map[*model.File][]check.Edit // in order
	fixes int
}

func chooseFixes(findings []check.Finding, unsafe bool, refused map[string]check.Problem) round {
	r := round{edits: map[*model.File][]check.Edit{}}
	usable := func(fix check.Fix) bool {
		return (unsafe || !fix.Unsafe) && !slices.ContainsFunc(fix.Edits, func(e check.Edit) bool { return refused[e.Path].Cause != "" })
	}
	// Two fixes to one method may each be right alone and wrong together, even if their edits lie apart.
	busy := map[*model.Method]bool{}
	for _, finding := range findings {
		i := slices.IndexFunc(finding.Fixes, usable)
		if i < 0 || busy[finding.Method] && isStructural(finding.Fixes[i]) || slices.ContainsFunc(finding.Fixes[i].Edits, r.conflicts) {
			continue
		}
		r.fixes++
		busy[finding.Method] = finding.Method != nil && (busy[finding.Method] || isStructural(finding.Fixes[i]))
		for _, edit := range finding.Fixes[i].Edits {
			if at, _ := r.position(edit); !r.has(edit) {
				r.edits[edit.File] = slices.Insert(r.edits[edit.File], at, edit)
			}
		}
	}
	return r
}

// isStructural reports whether a fix adds or removes lines, and does not just change an expression.
func isStructural(fix check.Fix) bool {
	return slices.ContainsFunc(fix.Edits, func(e check.Edit) bool { return e.EndLine > e.Line || strings.ContainsAny(e.Text, "\r\n") })
}

// position returns where an edit belongs among those of its file, after any that start with it, and those edits.
func (r round) position(edit check.Edit) (at int, edits []check.Edit) {
	edits = r.edits[edit.File]
	at, _ = slices.BinarySearchFunc(edits, edit, func(chosen, edit check.Edit) int {
		if chosen.Span.Pos < edit.Span.Pos || chosen.Span.Pos == edit.Span.Pos && chosen.Span.End <= edit.Span.End {
			return -1
		}
		return 1
	})
	return at, edits
}

// has reports whether the same edit has been chosen already, as an import that several fixes need.
func (r round) has(edit check.Edit) bool {
	at, edits := r.position(edit)
	for ; at > 0 && edits[at-1].Span == edit.Span; at-- {
		if edits[at-1].Text == edit.Text {
			return true
		}
	}
	return false
}

// conflicts reports whether an edit overlaps or touches another that has been chosen.
func (r round) conflicts(edit check.Edit) bool {
	at, edits := r.position(edit)
	return !r.has(edit) && (at > 0 && edits[at-1].Span.End >= edit.Span.Pos || at < len(edits) && edits[at].Span.Pos <= edit.Span.End)
}

// apply returns the new texts of the files, and those of the files that no longer parse.
func (r round) apply() (edited map[*model.File][]byte, broken []*model.File) {
	edited = map[*model.File][]byte{}
	for file, edits := range r.edits {
		edited[file] = withEdits(file, edits)
	}
	var mu sync.Mutex
	work.Each(slices.Collect(maps.Keys(edited)), func(file *model.File) {
		if !input.StillParses(file, edited[file]) {
			mu.Lock()
			defer mu.Unlock()
			broken = append(broken, file)
		}
	})
	return edited, broken
}

func withEdits(file *model.File, edits []check.Edit) []byte {
	var text []byte
	copied := 0
	for _, edit := range edits {
		text = append(append(text, file.Text[copied:max(copied, file.Offset(edit.Span.Pos))]...), edit.Text...)
		copied = max(copied, file.Offset(edit.Span.End))
	}
	return append(text, file.Text[copied:]...)
}

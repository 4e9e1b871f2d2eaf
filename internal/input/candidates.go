package input

import (
	"slices"
	"strings"

	"cllint/bytecode"
	"cllint/internal/archive"
	"cllint/model"
)

// Candidates implements [model.Index].
func (in *Input) Candidates(trigger model.Trigger) []*model.Class {
	if in.options.Exhaustive || trigger.Word == "" {
		return in.AllClasses()
	}
	key := strings.Join(append([]string{trigger.Word}, trigger.With...), " ")
	return slices.Clone(in.candidates.Get(key, func() []*model.Class { return in.findCandidates(trigger) }))
}

func (in *Input) findCandidates(trigger model.Trigger) []*model.Class {
	entries, gate := in.noted(trigger), gateOf(trigger)
	var classes []*model.Class
	seen := map[*model.Class]bool{}
	for _, class := range in.classesOf(entries, anyClass) {
		holders := []*model.Class{class}
		// The word that selects methods may be in another class file than the one that was searched for.
		if !class.File.IsSource() && (gate != trigger.Word || bytecode.Lends(class, gate)) {
			holders = class.Nest()
		}
		for _, holder := range holders {
			if !seen[holder] && holder.IsChecked() {
				seen[holder] = true
				classes = append(classes, holder)
			}
		}
	}
	return classes
}

func anyClass(*model.Class) bool { return true }

// noted returns the entries whose notes do not rule a trigger out.
func (in *Input) noted(trigger model.Trigger) (entries []*entry) {
	own, shared := in.words.bitOf(trigger)&in.words.declared, in.words.bitsOfWords(trigger.With...)
	if own != 0 {
		for _, held := range in.checked.triggered() {
			if held.own&own != 0 && held.inNest&shared == shared {
				entries = append(entries, held.entry)
			}
		}
		return entries
	}
	return in.holding(in.checked.selected(anyEntry), textOf(gateOf(trigger)))
}

// Users implements [model.Index].
func (in *Input) Users(of *model.Class) []*model.Class {
	entries := in.checked.byUsed().of(hashName(of.Name))
	if in.options.Exhaustive {
		entries = in.checked.selected(func(e *entry) bool { return len(e.extras().used) > 0 })
	}
	return in.classesOf(inOrder(entries), anyClass)
}

// A shipment is the files of one archive, or those outside any, with what is asked of them.
type shipment struct {
	archive *archive.Archive
	words   string
}

// ShipsWith implements [model.Index].
func (in *Input) ShipsWith(file *model.File, words []string) bool {
	own := in.entryOf(file).archive
	return in.shipped.Get(shipment{own, strings.Join(words, " ")}, func() bool {
		mentions := func(e *entry) bool {
			return slices.ContainsFunc(in.classes(e), func(c *model.Class) bool { return slices.ContainsFunc(words, c.Decl.Mentions) })
		}
		// One hit will do, and in a large project that uses the words it comes long before the last file.
		const filesAtOnce = 1024
		for entries := range slices.Chunk(in.checked.selected(func(e *entry) bool { return e.archive == own }), filesAtOnce) {
			if slices.ContainsFunc(in.holding(entries, words...), mentions) {
				return true
			}
		}
		return false
	})
}

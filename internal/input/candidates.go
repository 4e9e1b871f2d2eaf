package input

import (
	"bytes"
	"slices"

	"cllint/bytecode"
	"cllint/model"
)

// Candidates implements [model.Index].
func (in *Input) Candidates(trigger model.Trigger) []*model.Class {
	if in.options.Exhaustive || trigger.Word == "" {
		return in.AllClasses()
	}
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
func (in *Input) noted(trigger model.Trigger) []*entry {
	own, shared := in.words.bitOf(trigger), in.words.bitsOfWords(trigger.With...)
	if own != 0 {
		nests := in.checked.triggersByNest()
		return slices.DeleteFunc(slices.Clone(in.checked.triggered()), func(e *entry) bool {
			return e.triggers&own == 0 || shared != 0 && e.kind == classFile && nests[nestOf(e)]&shared != shared
		})
	}
	text, _ := model.CutWord(gateOf(trigger))
	if shared |= in.words.bitsOfWords(trigger.Word); shared == 0 {
		return in.holding(in.checked.selected(func(*entry) bool { return true }), text)
	}
	return slices.DeleteFunc(slices.Clone(in.checked.triggered()), func(e *entry) bool {
		return e.triggers&shared != shared || e.kept != nil && !bytes.Contains(e.kept, []byte(text))
	})
}

func nestOf(e *entry) model.Type { return model.Type(e.key).TopLevel() }

// Creators implements [model.Index].
func (in *Input) Creators(loader *model.Class) []*model.Class {
	switch name := hashName([]byte(loader.Name)); {
	case !isLandmark(loader.SimpleName):
		return loader.Nest()
	case in.options.Exhaustive:
		return in.AllClasses()
	default:
		return in.classesOf(inOrder(slices.Concat(in.checked.byCreated()[name], in.checked.bySupertype()[name])), anyClass)
	}
}

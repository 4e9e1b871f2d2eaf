package input

import (
	"slices"
	"strings"
	"sync"

	"cllint/internal/search"
	"cllint/javaparse"
	"cllint/model"
)

// A vocabulary is the triggers that the first reading looks for.
type vocabulary struct {
	triggers []model.Trigger
	declared triggerSet
	gates    []gate
	// notesUses is set if some rule is about using loaders, and so may ask who uses a class.
	notesUses bool
	inSource  *search.Finder
	inClass   func() *search.Finder // nil if there is nothing to look for
}

// A gate is the one word of some triggers that files are searched for. The others are tried where it is found.
type gate struct {
	word  string
	opens triggerSet
}

// A triggerSet has a bit for each trigger of a vocabulary.
type triggerSet uint64

const maxTriggers = 64

// remarks is the trigger of the comments and annotations that are addressed to the linter.
var remarks = model.Trigger{Word: "cllint:"}

func newVocabulary(triggers []model.Trigger) vocabulary {
	var v vocabulary
	var texts []string
	add := func(trigger model.Trigger) triggerSet {
		word := gateOf(trigger)
		if bit := v.bitOf(trigger); bit != 0 || !isSearchable(word) || len(v.triggers) == maxTriggers {
			return bit
		}
		i := slices.IndexFunc(v.gates, func(g gate) bool { return g.word == word })
		if text, _ := model.CutWord(word); i < 0 {
			i, v.gates, texts = len(v.gates), append(v.gates, gate{word: word}), append(texts, text)
		}
		v.gates[i].opens |= 1 << len(v.triggers)
		v.triggers = append(v.triggers, trigger)
		return 1 << (len(v.triggers) - 1)
	}
	add(remarks)
	for _, trigger := range triggers {
		v.declared |= add(trigger)
	}
	// The class files of a nest each note these words, so that none has to be loaded to learn whether the nest has them all.
	for _, trigger := range triggers {
		for _, word := range trigger.With {
			add(model.Trigger{Word: word})
		}
	}
	v.notesUses = slices.ContainsFunc(triggers, func(t model.Trigger) bool { return strings.Contains(t.Word, "ClassLoader") })
	if v.inSource = search.New(slices.Concat(landmarks, texts)); len(texts) > 1 {
		v.inClass = sync.OnceValue(func() *search.Finder { return search.New(append(texts, "ClassLoader")) })
	}
	return v
}

func isSearchable(word string) bool {
	text, _ := model.CutWord(word)
	return len(text) >= search.MinLength
}

// bitsOfWords returns the bits of the triggers that are just one of the words.
func (v *vocabulary) bitsOfWords(words ...string) (bits triggerSet) {
	for _, word := range words {
		bits |= v.bitOf(model.Trigger{Word: word})
	}
	return bits
}

// gateOf returns a trigger's own word if files can be searched for that, and else its longest.
func gateOf(trigger model.Trigger) string {
	length := func(word string) int { text, _ := model.CutWord(word); return len(text) }
	if isSearchable(trigger.Word) {
		return trigger.Word
	}
	return slices.MaxFunc(append([]string{trigger.Word}, trigger.With...), func(a, b string) int { return length(a) - length(b) })
}

// bitOf returns the bit of a trigger, or 0 if the first reading does not look for it.
func (v *vocabulary) bitOf(trigger model.Trigger) triggerSet {
	for i, known := range v.triggers {
		if known.Word == trigger.Word && slices.Equal(known.With, trigger.With) {
			return 1 << i
		}
	}
	return 0
}

func (g *gate) isInCode(code []byte, at int) bool {
	return g.word == remarks.Word || javaparse.IsWordAt(code, at, g.word) && !javaparse.InComment(code, at)
}

// confirm returns those of the triggers whose words a file holds. A class file may leave some to the others of its nest.
func (v *vocabulary) confirm(gated triggerSet, isClassFile bool, holds func(word string) bool) triggerSet {
	for i := 0; gated>>i != 0; i++ {
		if gated&(1<<i) == 0 {
			continue
		}
		trigger := v.triggers[i]
		gate := gateOf(trigger)
		isMissing := func(word string) bool {
			return word != gate && !(isClassFile && (isSearchable(word) || word == trigger.Word)) && !holds(word)
		}
		if isMissing(trigger.Word) || slices.ContainsFunc(trigger.With, isMissing) {
			gated &^= 1 << i
		}
	}
	return gated
}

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
	// notesUses is set if some rule is about using loaders, and so may ask who uses a class.
	notesUses bool

	sourceGates, classGates []gate
	inSource                *search.Finder
	inClass                 func() *search.Finder // nil if there is nothing to look for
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
	add := func(trigger model.Trigger) triggerSet {
		if v.bitOf(trigger) == 0 && isSearchable(gateOf(trigger)) && len(v.triggers) < maxTriggers {
			v.triggers = append(v.triggers, trigger)
		}
		return v.bitOf(trigger)
	}
	add(remarks)
	for _, trigger := range triggers {
		v.declared |= add(trigger)
	}
	v.sourceGates = v.gatesBy(sourceGateOf)
	// The class files of a nest each note these words, so that none has to be loaded to learn whether the nest has them all.
	for _, trigger := range triggers {
		for _, word := range trigger.With {
			add(model.Trigger{Word: word})
		}
	}
	v.classGates = v.gatesBy(gateOf)
	v.notesUses = slices.ContainsFunc(triggers, func(t model.Trigger) bool { return strings.Contains(t.Word, "ClassLoader") })
	if v.inSource = search.New(slices.Concat(landmarks, textsOf(v.sourceGates, javaparse.Spelling))); len(v.classGates) > 1 {
		v.inClass = sync.OnceValue(func() *search.Finder { return search.New(append(textsOf(v.classGates, textOf), "ClassLoader")) })
	}
	return v
}

// gatesBy groups the triggers that have been added so far by a word of each.
func (v *vocabulary) gatesBy(wordOf func(model.Trigger) string) (gates []gate) {
	for bit, trigger := range v.triggers {
		i := slices.IndexFunc(gates, func(g gate) bool { return g.word == wordOf(trigger) })
		if i < 0 {
			i, gates = len(gates), append(gates, gate{word: wordOf(trigger)})
		}
		gates[i].opens |= 1 << bit
	}
	return gates
}

func textsOf(gates []gate, spell func(word string) string) (texts []string) {
	for _, g := range gates {
		texts = append(texts, spell(g.word))
	}
	return texts
}

func textOf(word string) string {
	text, _ := model.CutWord(word)
	return text
}

func isSearchable(word string) bool { return len(textOf(word)) >= search.MinLength }

// bitsOfWords returns the bits of the triggers that are just one of the words.
func (v *vocabulary) bitsOfWords(words ...string) (bits triggerSet) {
	for _, word := range words {
		bits |= v.bitOf(model.Trigger{Word: word})
	}
	return bits
}

// gateOf returns a trigger's own word if files can be searched for that, and else its longest.
func gateOf(trigger model.Trigger) string {
	if isSearchable(trigger.Word) {
		return trigger.Word
	}
	return slices.MaxFunc(append([]string{trigger.Word}, trigger.With...), func(a, b string) int { return len(textOf(a)) - len(textOf(b)) })
}

// sourceGateOf is gateOf for source, where the end of a literal is rarer than a name, and is longer by its quote.
func sourceGateOf(trigger model.Trigger) string {
	for _, word := range trigger.With {
		if _, kind := model.CutWord(word); kind == model.LiteralEnd && len(javaparse.Spelling(word)) >= search.MinLength {
			return word
		}
	}
	return gateOf(trigger)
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

// confirm returns those of the triggers whose words a file holds, but for the words that need no test.
func (v *vocabulary) confirm(gated triggerSet, needsTest func(t model.Trigger, word string) bool, holds func(word string) bool) triggerSet {
	for i := 0; gated>>i != 0; i++ {
		if gated&(1<<i) == 0 {
			continue
		}
		trigger := v.triggers[i]
		isMissing := func(word string) bool { return needsTest(trigger, word) && !holds(word) }
		if isMissing(trigger.Word) || slices.ContainsFunc(trigger.With, isMissing) {
			gated &^= 1 << i
		}
	}
	return gated
}

func besidesGate(trigger model.Trigger, word string) bool { return word != gateOf(trigger) }

func besidesSourceGate(trigger model.Trigger, word string) bool { return word != sourceGateOf(trigger) }

// inSameClassFile reports whether a class file cannot leave a word to the others of its nest.
func inSameClassFile(trigger model.Trigger, word string) bool {
	return !isSearchable(word) && word != trigger.Word
}

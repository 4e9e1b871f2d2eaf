package input

import (
	"slices"

	"cllint/internal/search"
	"cllint/javaparse"
	"cllint/model"
)

// A vocabulary is the triggers that the first reading looks for.
type vocabulary struct {
	triggers          []model.Trigger
	gates             []gate
	inSource, inClass *search.Finder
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
	for _, trigger := range append([]model.Trigger{remarks}, triggers...) {
		word := gateOf(trigger)
		text, _ := model.CutWord(word)
		if len(text) < search.MinLength || len(v.triggers) == maxTriggers || v.bitOf(trigger) != 0 {
			continue
		}
		i := slices.IndexFunc(v.gates, func(g gate) bool { return g.word == word })
		if i < 0 {
			i, v.gates, texts = len(v.gates), append(v.gates, gate{word: word}), append(texts, text)
		}
		v.gates[i].opens |= 1 << len(v.triggers)
		v.triggers = append(v.triggers, trigger)
	}
	if v.inSource = search.New(slices.Concat(landmarks, texts)); len(texts) > 1 {
		v.inClass = search.New(texts)
	}
	return v
}

// gateOf returns a trigger's own word if files can be searched for that, and else its longest.
func gateOf(trigger model.Trigger) string {
	length := func(word string) int { text, _ := model.CutWord(word); return len(text) }
	if length(trigger.Word) >= search.MinLength {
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

// confirm returns those of the triggers whose words a file holds. If it is one class file of several in a nest,
// it need hold only the gate.
func (v *vocabulary) confirm(gated triggerSet, isPartOfNest bool, holds func(word string) bool) triggerSet {
	for i := 0; gated>>i != 0; i++ {
		if gated&(1<<i) == 0 {
			continue
		}
		trigger := v.triggers[i]
		words := append([]string{trigger.Word}, trigger.With...)
		if isPartOfNest {
			words = []string{gateOf(trigger)}
		}
		if slices.ContainsFunc(words, func(word string) bool { return !holds(word) }) {
			gated &^= 1 << i
		}
	}
	return gated
}

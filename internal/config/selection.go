package config

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/check"
	"cllint/internal/lint"
)

// A Selection lists rule ids, group names or "all".
type Selection []Selector

// A Selector is one word of a selection.
type Selector struct{ word string }

// UnmarshalText checks the word.
func (s *Selector) UnmarshalText(text []byte) error {
	known := SelectorWords()
	if s.word = string(text); !slices.Contains(known, s.word) {
		return fmt.Errorf("there is no rule or group %q%s", s.word, lint.Suggest(s.word, known))
	}
	return nil
}

// SelectorWords returns every word that selects rules.
func SelectorWords() []string {
	words := append(lint.IDs(check.Catalogue), "all")
	for _, rule := range check.Catalogue {
		if !slices.Contains(words, rule.Group) {
			words = append(words, rule.Group)
		}
	}
	return words
}

// closeness returns how directly the selection names a rule, and 0 if it does not.
func (s Selection) closeness(rule *lint.Rule) int {
	best := 0
	for _, selector := range s {
		best = max(best, 1+slices.Index([]string{"all", rule.Group, rule.ID}, selector.word))
	}
	return best
}

// Set adds the words of a comma-separated list.
func (s *Selection) Set(list string) error {
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		var selector Selector
		if err := selector.UnmarshalText([]byte(word)); err != nil {
			return err
		}
		*s = append(*s, selector)
	}
	return nil
}

// UnmarshalText lets a file give the list as one string, as on the command line.
func (s *Selection) UnmarshalText(text []byte) error { return s.Set(string(text)) }

func (s *Selection) String() string {
	words := make([]string, len(*s))
	for i, selector := range *s {
		words[i] = selector.word
	}
	return strings.Join(words, ",")
}

// Type names the flag's value.
func (*Selection) Type() string { return "rules" }

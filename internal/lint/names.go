package lint

import (
	"fmt"
	"slices"

	"github.com/agnivade/levenshtein"
)

// IDs returns the ids of the rules.
func IDs(rules []*Rule) []string {
	ids := make([]string, len(rules))
	for i, rule := range rules {
		ids[i] = rule.ID
	}
	return ids
}

// Suggest returns the end of a message about a misspelt word, which offers the nearest of the right ones.
func Suggest(word string, right []string) string {
	const longest = 100
	word = word[:min(len(word), longest)]
	nearest := slices.MinFunc(right, func(a, b string) int {
		return levenshtein.ComputeDistance(word, a) - levenshtein.ComputeDistance(word, b)
	})
	return fmt.Sprintf("; did you mean %s?", nearest)
}

// Package rules is the catalogue: every rule, with its group and its page.
package rules

import (
	"embed"
	"strings"
	"unsafe"

	"cllint/internal/lint"
	"cllint/rules/concurrency"
	"cllint/rules/defining"
	"cllint/rules/delegation"
	"cllint/rules/resources"
	"cllint/rules/usage"
)

//go:embed */*.md
var pages embed.FS

// All lists every rule, group by group.
var All = catalogue()

func catalogue() []*lint.Rule {
	groups := []struct {
		name  string
		rules []*lint.Rule
	}{
		{"delegation", delegation.Rules},
		{"concurrency", concurrency.Rules},
		{"defining", defining.Rules},
		{"resources", resources.Rules},
		{"usage", usage.Rules},
	}
	var all []*lint.Rule
	for _, group := range groups {
		for _, rule := range group.rules {
			rule.Group = group.name
			rule.Page = func() lint.Page { return pageOf(rule) }
			all = append(all, rule)
		}
	}
	return all
}

// pageOf reads the page that lies beside the rule's file: child_first.md for child-first.
func pageOf(rule *lint.Rule) lint.Page {
	text, _ := pages.ReadFile(rule.Group + "/" + strings.ReplaceAll(rule.ID, "-", "_") + ".md") // a test checks that it exists
	return lint.Page(unsafe.String(unsafe.SliceData(text), len(text)))                          // text is a copy already
}

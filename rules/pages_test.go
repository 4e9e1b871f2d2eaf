package rules_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/rules"
)

func TestPagesAreWellFormed(t *testing.T) {
	pages := readPages(t)
	if len(pages) != len(rules.All) {
		t.Errorf("there are %d pages for %d rules", len(pages), len(rules.All))
	}
	for _, rule := range rules.All {
		t.Run(rule.ID, func(t *testing.T) {
			page := rule.Page()
			if !strings.HasPrefix(string(page), "# "+rule.ID+"\n\n") || page != pages[rule.ID] {
				t.Fatalf("no page in %s/ starts with the rule's id", rule.Group)
			}
			if summary := page.Summary(); !strings.HasSuffix(summary, ".") || strings.Contains(summary, ". ") {
				t.Errorf("the summary is not one sentence: %s", summary)
			}
			want := []string{lint.WhatHeading, lint.WhyHeading, lint.FailingHeading, lint.MendedHeading}
			if rule.Fixable {
				want = append(want, lint.FixHeading)
			}
			if got := submatches(`(?m)^## (.*)`, string(page)); !slices.Equal(got, want) {
				t.Errorf("the headings are %q, want %q", got, want)
			}
			what := strings.ToLower(prose(page.Section(lint.WhatHeading)))
			for _, fault := range rule.Faults {
				if !strings.Contains(what, fault.Level.String()) {
					t.Errorf("the page does not say when the rule reports at the level %s", fault.Level)
				}
			}
			if rule.Off != strings.Contains(what, "off by default") {
				t.Errorf("the page and the rule differ on whether it is off by default")
			}
		})
	}
}

func TestPagesShowWhatTheirRulesReport(t *testing.T) {
	for _, rule := range rules.All {
		t.Run(rule.ID, func(t *testing.T) {
			example := func(heading string) []check.Finding {
				return checkWithEveryRule(t, filepath.Dir(saveExample(t, rule.Page().Example(heading))))
			}
			failing := example(lint.FailingHeading)
			if !slices.ContainsFunc(failing, func(f check.Finding) bool { return f.Rule == rule }) {
				t.Error("the rule does not report its failing example")
			}
			for _, f := range failing {
				if f.Rule != rule && f.Level > lint.Note {
					t.Errorf("the failing example has a second fault: %s[%s]: %s", f.Level, f.Rule.ID, f.Message)
				}
			}
			for _, f := range example(lint.MendedHeading) {
				if f.Rule == rule || f.Level > lint.Note {
					t.Errorf("the mended example has %s[%s]: %s", f.Level, f.Rule.ID, f.Message)
				}
			}
		})
	}
}

func checkWithEveryRule(t *testing.T, dir string) []check.Finding {
	t.Helper()
	result, err := check.Run(check.Options{
		Input: input.Options{Paths: []string{dir}}, Rules: rules.All, Java: lint.Releases{Min: 8},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range result.Problems {
		t.Errorf("%s:%d: %s", problem.Path, problem.Line, problem.Cause)
	}
	return result.Findings
}

// readPages returns the pages on disk, by the id that each file's name spells.
func readPages(t *testing.T) map[string]lint.Page {
	t.Helper()
	paths, _ := filepath.Glob("*/*.md")
	pages := map[string]lint.Page{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[strings.ReplaceAll(strings.TrimSuffix(filepath.Base(path), ".md"), "_", "-")] = lint.Page(text)
	}
	return pages
}

func sortedIDs(pages map[string]lint.Page) []string { return slices.Sorted(maps.Keys(pages)) }

// saveExample writes an example into a folder of its own, named for its public class, and returns the file's path.
func saveExample(t *testing.T, example string) string {
	t.Helper()
	names := submatches(`(?m)^public (?:\w+ )*class (\w+)`, example)
	if len(names) != 1 {
		t.Fatalf("an example must have one public class:\n%s", example)
	}
	path := filepath.Join(t.TempDir(), names[0]+".java")
	if err := os.WriteFile(path, []byte(example), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// submatches returns the first group of each match.
func submatches(pattern, text string) []string {
	var groups []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

// prose returns Markdown on one line, without the marks around code.
func prose(markdown string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(markdown, "`", "")), " ")
}

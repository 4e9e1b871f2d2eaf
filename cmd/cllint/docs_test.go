package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"cllint/internal/check"
	"cllint/rules"
)

func manual(t *testing.T) []string {
	pages, err := filepath.Glob(filepath.Join(root, "docs/*.md"))
	if err != nil {
		t.Fatal(err)
	}
	return append(pages, filepath.Join(root, "README.md"))
}

func blocks(language string) *regexp.Regexp {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
}

// keepCurrent compares a file with what it should hold, or under -update makes it so.
func keepCurrent(t *testing.T, path, want string) {
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if read(t, path) != want {
		t.Errorf("%s is out of date; run: go test ./cmd/cllint -run Docs -update", path)
	}
}

// A console block is a session in a copy of the checkout's examples, and shows all that its commands print.
func TestDocsShowRealOutput(t *testing.T) {
	w := newWorkspace(t, "bash", "git")
	w.run("git", "init", "-q")
	for _, page := range manual(t) {
		keepCurrent(t, page, blocks("console").ReplaceAllStringFunc(read(t, page), func(block string) string {
			w.run("cp", "-R", filepath.Join(root, "examples"), ".")
			session := "```console\n"
			for line := range strings.Lines(block) {
				if command, found := strings.CutPrefix(line, "$ "); found {
					output, _ := w.try("bash", "-c", strings.Replace(command, "go run ./cmd/cllint", "cllint", 1))
					session += line + output
				}
			}
			return session + "```"
		}))
	}
}

func TestDocsShowWorkingSettings(t *testing.T) {
	w := newWorkspace(t)
	w.addSample("Polite")
	w.run("mkdir", "lib")
	w.run("cllint", "--write-baseline", "cllint-baseline.json")
	for _, page := range manual(t) {
		text := read(t, page)
		for _, block := range blocks("toml").FindAllStringSubmatch(text, -1) {
			w.write("example.toml", block[1])
			w.run("cllint", "--config", "example.toml")
		}
		for _, block := range blocks("yaml").FindAllStringSubmatch(text, -1) {
			if err := yaml.Unmarshal([]byte(block[1]), new(yaml.Node)); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		// The commands in the recipes for other systems.
		for _, command := range regexp.MustCompile(`(?m)(?:- |sh '|run: )(cllint --[^'\n]*)`).FindAllStringSubmatch(text, -1) {
			w.run("bash", "-c", command[1])
		}
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
	reference := read(t, root, "docs/configuration.md")
	for _, flag := range regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[a-z-]+)`).FindAllStringSubmatch(w.run("cllint", "--help"), -1) {
		if flag[1] != "--help" && flag[1] != "--version" && !strings.Contains(reference, flag[1]) {
			t.Errorf("docs/configuration.md does not have %s", flag[1])
		}
	}
}

func TestDocsListEveryRule(t *testing.T) {
	text := "# Rules\n\n<!-- Generated from the rule pages: go test ./cmd/cllint -run Docs -update -->\n\n" +
		"An **error** fails on a real JVM in ordinary use, or certainly defeats the code's purpose. A **warning** fails under\n" +
		"concurrency or in an ordinary deployment. A **note** is worth knowing and does not fail a build. A rule that is **off**\n" +
		"runs when you select it. Some rules report at more than one level; the page says when. `cllint explain RULE` prints a page.\n"
	group := ""
	for _, rule := range check.Catalogue {
		if rule.Group != group {
			group = rule.Group
			text += "\n## " + group + "\n\n| Rule | Level | Fix | Reports |\n|---|---|---|---|\n"
		}
		folder, level, fix := "rules/"+group, rule.Level().String(), ""
		if rule == check.UnusedSuppression {
			folder = "internal/check"
		}
		if rule.Off {
			level = "off"
		}
		if rule.Fixable {
			fix = "yes"
		}
		text += fmt.Sprintf("| [`%s`](../%s/%s.md) | %s | %s | %s |\n", rule.ID, folder, strings.ReplaceAll(rule.ID, "-", "_"), level, fix, rule.Page().Summary())
	}
	keepCurrent(t, filepath.Join(root, "docs/rules.md"), text)

	const namedInReadme = 4
	readme, more := filepath.Join(root, "README.md"), fmt.Sprintf("[%d more]", len(rules.All)-namedInReadme)
	keepCurrent(t, readme, regexp.MustCompile(`\[\d+ more\]`).ReplaceAllString(read(t, readme), more))
}

package report

import (
	"strings"
	"testing"

	"cllint/internal/check"
)

func TestRulesAreDescribedInPlainSentencesThatGitHubTakes(t *testing.T) {
	const longest = 1024
	for _, rule := range check.Catalogue {
		described := sarifRule(rule, true)
		for _, text := range []string{*described.ShortDescription.Text, *described.FullDescription.Text} {
			if len(text) > longest || !strings.HasSuffix(text, ".") || strings.Contains(text, "`") {
				t.Errorf("%s: %q", rule.ID, text)
			}
		}
	}
}

func TestAMessageIsEscapedOnlyWhereItCouldBeMisread(t *testing.T) {
	for text, want := range map[string]string{
		`asks for "a\b" as byte[]`: `asks for "a\b" as byte[]`,
		`asks for "a\{0}[]"`:       `asks for "a\{{0}}[]"`,
		`asks for "[a\b](1)"`:      `asks for "\[a\\b\](1)"`,
	} {
		if got := *sarifMessage(text).Text; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

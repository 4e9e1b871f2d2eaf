package lint

import "strings"

// A Page is a rule's documentation in Markdown: a title, a one-sentence summary, and sections under fixed headings.
type Page string

// The headings of a page, in order. Only a fixable rule has the last.
const (
	WhatHeading    = "What it reports"
	WhyHeading     = "Why it matters"
	FailingHeading = "Failing example"
	MendedHeading  = "Mended example"
	FixHeading     = "Automatic fix"
)

// Body returns the page without its title.
func (p Page) Body() string {
	_, body, _ := strings.Cut(string(p), "\n")
	return strings.TrimSpace(body)
}

// Summary returns the first paragraph, on one line.
func (p Page) Summary() string { return firstParagraph(p.Body()) }

// Description returns the first paragraph of what the rule reports, on one line.
func (p Page) Description() string { return firstParagraph(p.Section(WhatHeading)) }

// Section returns the text under a heading, or nothing if there is no such heading.
func (p Page) Section(heading string) string {
	_, rest, _ := strings.Cut(string(p), "\n## "+heading+"\n")
	text, _, _ := strings.Cut(rest, "\n## ")
	return strings.TrimSpace(text)
}

// Example returns the first block of Java under a heading.
func (p Page) Example(heading string) string {
	_, rest, _ := strings.Cut(p.Section(heading), "```java\n")
	code, _, _ := strings.Cut(rest, "```")
	return code
}

func firstParagraph(text string) string {
	paragraph, _, _ := strings.Cut(text, "\n\n")
	return strings.ReplaceAll(paragraph, "\n", " ")
}

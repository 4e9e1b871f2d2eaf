package check

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/token"
	"slices"
	"strings"
	"unicode"

	"cllint/internal/lint"
	"cllint/model"
	"cllint/rules"
)

//go:embed unused_suppression.md
var unusedSuppressionPage string

// UnusedSuppression is the one rule that is about findings and not about code, so the driver applies it.
var UnusedSuppression = &lint.Rule{
	ID: "unused-suppression", Group: "suppression",
	Faults: []*lint.Fault{{
		Level: lint.Note, Label: "hides nothing",
		Why:  "it would hide a later fault here without anyone having looked at it",
		Help: "remove it, or correct the rule's name",
	}},
	Page: func() lint.Page { return lint.Page(unusedSuppressionPage) },
}

// Catalogue lists every rule that can be selected.
var Catalogue = append(slices.Clip(rules.All), UnusedSuppression)

// A suppression hides the findings of one rule that start in a stretch of a source file.
type suppression struct {
	rule   string
	at     model.Span
	covers []model.Span
	used   bool
}

type suppressions map[*model.File][]*suppression

func (s suppressions) cover(f *Finding) (covered bool) {
	for _, candidate := range s[f.File] {
		if candidate.rule == f.Rule.ID && slices.ContainsFunc(candidate.covers, func(s model.Span) bool { return s.Contains(f.Span.Pos) }) {
			candidate.used, covered = true, true
		}
	}
	return covered
}

func (r *run) readSuppressions() suppressions {
	all := suppressions{}
	for _, file := range r.input.Remarked() {
		for _, comment := range file.Comments {
			for _, rule := range rulesInComment(string(file.Slice(comment.Span))) {
				covers := []model.Span{linesCoveredBy(file, comment.Span), comment.Declaration}
				all[file] = append(all[file], &suppression{rule: rule, at: comment.Span, covers: covers})
			}
		}
		for _, annotation := range file.Suppressions {
			for _, quoted := range strings.Split(string(file.Slice(annotation.Span)), `"cllint:`)[1:] {
				rule, _, _ := strings.Cut(quoted, `"`)
				all[file] = append(all[file], &suppression{rule: rule, at: annotation.Span, covers: []model.Span{annotation.Declaration}})
			}
		}
	}
	return all
}

// rulesInComment reads "// cllint:ignore RULE, RULE reason". A directive that names no rule gives one empty name.
func rulesInComment(comment string) []string {
	rest, found := strings.CutPrefix(strings.TrimLeft(comment, "/* \t"), "cllint:ignore")
	if !found || rest != "" && unicode.IsLetter(rune(rest[0])) {
		return nil
	}
	var names []string
	for more := true; more; {
		rest = strings.TrimLeft(rest, " \t")
		after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")
		names = append(names, rest[:len(rest)-len(after)])
		rest, more = strings.CutPrefix(strings.TrimLeft(after, " \t"), ",")
	}
	return names
}

// linesCoveredBy returns the comment's own lines and, if it has them to itself, those of the code that follows up to
// the first semicolon or brace, so that a statement stays covered when a formatter wraps it.
func linesCoveredBy(file *model.File, comment model.Span) model.Span {
	lineOf := func(pos token.Pos) model.Span { return file.LineSpan(file.Line(pos)) }
	covered := model.Span{Pos: lineOf(comment.Pos).Pos, End: max(comment.End, lineOf(comment.End).End)}
	isAlone := len(bytes.TrimSpace(file.Slice(covered))) == len(bytes.TrimSpace(file.Slice(comment)))
	if !isAlone || len(file.Classes) == 0 {
		return covered
	}
	for span, text := range file.Classes[0].Anchors().Tokens(model.Span{Pos: comment.End, End: file.Span(0, len(file.Text)).End}) {
		if covered.End = lineOf(span.Pos).End; text == ";" || text == "{" || text == "}" {
			break
		}
	}
	return covered
}

// unusedSuppressions returns a finding for each suppression that hides nothing, among those of the rule
// unused-suppression itself or among the others.
func (r *run) unusedSuppressions(all suppressions, ofItself bool) []Finding {
	var findings []Finding
	for file, list := range all {
		for _, s := range list {
			if message := r.whyUnused(s); message != "" && (s.rule == UnusedSuppression.ID) == ofItself {
				fault := UnusedSuppression.Faults[0]
				f := Finding{Location: r.locate(file, s.at), Rule: UnusedSuppression, Fault: fault, Message: message}
				f.Level = r.levelOf(UnusedSuppression, fault)
				f.Class, f.Method = file.Locate(s.at.Pos)
				findings = append(findings, f)
			}
		}
	}
	return findings
}

func (r *run) whyUnused(s *suppression) string {
	hasID := func(rule *lint.Rule) bool { return rule.ID == s.rule }
	switch {
	case s.rule == "":
		return "the suppression names no rule"
	case !slices.ContainsFunc(Catalogue, hasID):
		return fmt.Sprintf("the suppression names %s, which is not a rule%s", s.rule, lint.Suggest(s.rule, lint.IDs(Catalogue)))
	case !s.used && slices.ContainsFunc(r.Rules, hasID):
		return fmt.Sprintf("the suppression of %s matches no finding", s.rule)
	}
	return ""
}

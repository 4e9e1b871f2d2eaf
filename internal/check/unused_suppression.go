package check

import (
	_ "embed"
	"fmt"
	"slices"

	"cllint/internal/lint"
	"cllint/rules"
)

// Catalogue lists every rule that can be selected.
var Catalogue = append(slices.Clip(rules.All), UnusedSuppression)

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

// unusedSuppressions returns a finding for each suppression that hides nothing, among those of the rule
// unused-suppression itself or among the others.
func (r *run) unusedSuppressions(all suppressions, ofItself bool) []Finding {
	var findings []Finding
	for file, list := range all {
		for _, s := range list {
			if message := r.whyUnused(s); message != "" && (s.rule == UnusedSuppression.ID) == ofItself {
				fault := UnusedSuppression.Faults[0]
				f := Finding{Location: r.locate(file, s.at), Rule: UnusedSuppression, Fault: fault, Message: message}
				f.Level = r.levelOf(UnusedSuppression, fault, nil)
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

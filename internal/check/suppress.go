package check

import (
	"bytes"
	"go/token"
	"slices"
	"strings"
	"unicode"

	"cllint/model"
)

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
	trimSpace := func(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }
	isOpening := func(r rune) bool { return r == '/' || r == '*' || unicode.IsSpace(r) }
	rest, found := strings.CutPrefix(strings.TrimLeftFunc(comment, isOpening), "cllint:ignore")
	if !found || strings.IndexFunc(rest, unicode.IsLetter) == 0 {
		return nil
	}
	var names []string
	for more := true; more; {
		rest = trimSpace(rest)
		after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")
		names = append(names, rest[:len(rest)-len(after)])
		rest, more = strings.CutPrefix(trimSpace(after), ",")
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

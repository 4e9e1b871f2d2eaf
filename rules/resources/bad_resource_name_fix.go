package resources

import (
	"strings"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/api"
	"cllint/internal/lint"
	"cllint/model"
)

// fixName mends a name that is written in the lookup, or in a variable that only the lookup uses.
func fixName(pass *lint.Pass, fault *lint.Fault, lookup, culprit *model.Value) []analysis.SuggestedFix {
	return edit.Suggest(pass, lookup.Class(), func(f *edit.Fix) string {
		name := lookup.Syntax().Argument(0)
		if name.Is(model.Identifier) {
			declaration, variable := edit.Initialized(lookup.Argument(0).Syntax())
			if variable != name.Text() || !edit.IsSmall(name.Member()) || edit.Count(name.Member(), variable) != 2 {
				return ""
			}
			name = edit.Variable(declaration).Part(model.ValueRole)
		}
		switch {
		case !name.Holds(culprit.Span):
			return ""
		case fault == leadingSlash, fault == slashInContainer:
			return dropSlash(f, operands(name), lookup.Argument(0))
		case culprit.Calls(model.String, "replace"):
			return replaceBySlashes(f, culprit.Syntax())
		case fault == fileSeparator:
			return useSlashes(f, operands(name), culprit.Syntax().Text())
		}
		return useSlashes(f, operands(name), `'\\'`)
	})
}

// operands returns the parts of a concatenation.
func operands(name *model.Syntax) []*model.Syntax {
	if !name.Is(model.Binary) {
		return []*model.Syntax{name}
	}
	return append(operands(name.Part(model.LeftRole)), name.Part(model.RightRole))
}

// contents returns what stands between the quotes of a string literal that is not a text block.
func contents(s *model.Syntax) (text string, ok bool) {
	if text = s.Text(); !s.Is(model.Literal) || text[0] != '"' || strings.HasPrefix(text, `"""`) {
		return "", false
	}
	return text[1 : len(text)-1], true
}

func dropSlash(f *edit.Fix, parts []*model.Syntax, name *model.Value) string {
	text, _ := contents(parts[0])
	switch rest := strings.TrimLeft(text, "/"); {
	case rest == text:
		return ""
	case rest != "":
		f.Replace(parts[0], `"`+rest+`"`)
	case len(parts) > 1 && name.Op == model.Concat && name.Args[1].Type == model.String:
		f.ReplaceUpTo(parts[0], parts[1], "")
	default:
		return ""
	}
	return "drop the leading slash"
}

const titleSlashes = "separate the parts of the name with slashes"

// replaceBySlashes mends name.replace('.', File.separatorChar).
func replaceBySlashes(f *edit.Fix, call *model.Syntax) string {
	dot, separator := call.Argument(0).Text(), call.Argument(1)
	if dot != `'.'` && dot != `"."` || !separator.Is(model.Literal, model.FieldAccess) {
		return ""
	}
	f.Replace(separator, strings.Replace(dot, ".", "/", 1))
	f.DropImport(call.Class, api.File, edit.Count(separator, "File"))
	return titleSlashes
}

// useSlashes replaces backslashes, and the parts that read as separator does, and joins each to the literals beside it.
func useSlashes(f *edit.Fix, parts []*model.Syntax, separator string) string {
	const backslash = `\\`
	removed := 0
	for start, end := 0, 0; start < len(parts); start = end + 1 {
		joined := ""
		for end = start; end < len(parts); end++ {
			if text, isLiteral := contents(parts[end]); isLiteral {
				joined += text
			} else if parts[end].Text() == separator {
				joined, removed = joined+backslash, removed+edit.Count(parts[end], "File")
			} else {
				break
			}
		}
		if strings.Contains(joined, backslash) {
			f.ReplaceRange(parts[start], parts[end-1], `"`+strings.ReplaceAll(joined, backslash, "/")+`"`)
		}
	}
	f.DropImport(parts[0].Class, api.File, removed)
	return titleSlashes
}

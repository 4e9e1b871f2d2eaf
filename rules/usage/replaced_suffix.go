package usage

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// checkReplacedSuffixes is the part of bad-class-name that looks at calls of replace. Those are common, so only the
// methods that also hold the suffix are lowered.
func checkReplacedSuffixes(pass *lint.Pass) {
	for _, class := range pass.Program.Classes(replaceTrigger) {
		for _, method := range class.Methods() {
			if mayRemoveSuffix(method, "replace") || mayRemoveSuffix(method, "replaceAll") {
				flagReplacedSuffixes(pass, method)
			}
		}
	}
}

func mayRemoveSuffix(method *model.Method, name string) bool {
	isSuffix := func(s *model.Sketch) bool { return strings.HasSuffix(s.Literal, ".class") }
	return method.Mentions(model.Called(name)) && mayHoldSuffix(method) && method.AnySketch(model.Called(name), func(call *model.Sketch) bool {
		return call.Arity == 2 && call.Args()[1].Literal == "" && origin.MayInvolve(isSuffix, call.Args()[0])
	})
}

// mayHoldSuffix reports whether a method spells out ".class", or names a constant of its top-level class for it.
func mayHoldSuffix(method *model.Method) bool {
	isSuffix := func(field *model.Field) bool {
		if !field.Flags.Has(model.Final) || !method.Mentions(field.Name) {
			return false
		}
		constant, _ := field.Decl.Constant()
		return constant.Text == ".class"
	}
	return method.Mentions(model.Quoted(".class")) ||
		method.Class.File.IsSource() && slices.ContainsFunc(method.Class.Nest(), func(class *model.Class) bool { return slices.ContainsFunc(class.Fields(), isSuffix) })
}

func flagReplacedSuffixes(pass *lint.Pass, method *model.Method) {
	for _, part := range method.WithLambdas() {
		for v := range part.Body().Values() {
			if removesSuffixEverywhere(v) {
				pass.Flagf(suffixReplaced, v.Span, `%s removes ".class" from a name in which dots already separate the packages`, v.Class())
			}
		}
	}
}

// removesSuffixEverywhere reports whether v replaces every ".class" with nothing, in a name whose separators are dots.
func removesSuffixEverywhere(v *model.Value) bool {
	if !api.Replaces(v, ".class", "") && !(api.Replaces(v, `\.class`, "") && v.Callee.Name == "replaceAll") {
		return false
	}
	return isDotted(origin.Of(v.Args[0]))
}

func isDotted(name *origin.Path) bool {
	return slices.ContainsFunc(name.Sources(), func(source *origin.Path) bool {
		if source.Op == model.Concat { // a package that is not fixed, a dot and a file's name
			return len(source.Args) == 3 && source.Args[0].Op != model.Const && source.Args[1].Op == model.Const &&
				source.Args[1].Constant.Format(source.Args[1].Type) == "."
		}
		if !source.Calls(model.String, "replace", "replaceAll", "substring", "trim") || source.Spent() {
			return false
		}
		if len(source.Args) == 3 && source.Callee.Name != "substring" {
			old, _ := origin.Literal(source.Args[1])
			if replacement, _ := origin.Literal(source.Args[2]); replacement == "." || old == "." {
				return replacement == "." && old != "$"
			}
		}
		return isDotted(source.To(source.Args[0]))
	})
}

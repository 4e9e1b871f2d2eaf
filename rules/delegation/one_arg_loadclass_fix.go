package delegation

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixOverload(pass *lint.Pass, loader *loadpath.Loader, method *model.Method) []analysis.SuggestedFix {
	return edit.Suggest(pass, method.Class, func(f *edit.Fix) string {
		written := method.Syntax()
		calls, all := ownLoadCalls(method)
		if loader == nil || written == nil || !all || !declaresNotFound(method) || slices.ContainsFunc(loader.Subclasses, overridesTwoArgs) ||
			!loader.Class.Superclass().FindMethod("loadClass", model.String).Class.IsJDK() {
			return ""
		}
		f.Unsafe()
		resolve := f.FreshName(written, "resolve", "link")
		f.MakeProtected(written)
		f.AddParameter(written, "boolean", resolve, "whether to link the class")
		for _, call := range calls {
			callSuper(f, call, resolve)
		}
		return "override loadClass(String, boolean) instead"
	})
}

func overridesTwoArgs(loader *loadpath.Loader) bool {
	return !loader.Effective("loadClass", model.String, model.Boolean).Class.IsJDK()
}

// ownLoadCalls returns the calls by which loadClass(String) reaches the JDK's, and which would come back to it once it
// has two parameters. It says whether those are all that its class makes.
func ownLoadCalls(method *model.Method) (calls []*model.Value, all bool) {
	for _, caller := range (model.Trigger{Word: "loadClass"}).Select(method.Class.Outermost()) {
		for v := range caller.Body().Values() {
			if v.Callee == nil || v.Callee.Name != "loadClass" || !isInside(v.Class(), method.Class) {
				continue
			}
			isSuper, hasTwo := v.Callee.Kind == model.Super, len(v.Callee.Params) == 2
			switch {
			case isSuper && hasTwo, !isSuper && !hasTwo:
			case caller != method || !asksSelf(v):
				return nil, false
			case !slices.ContainsFunc(calls, func(other *model.Value) bool { return other.Span == v.Span }):
				calls = append(calls, v)
			}
		}
	}
	return calls, true
}

func isInside(class, outer *model.Class) bool {
	return class != nil && (class == outer || isInside(class.Outer(), outer))
}

package delegation

import (
	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/api"
	"cllint/internal/lint"
	"cllint/model"
)

func fixNullParent(pass *lint.Pass, construction *model.Value) []analysis.SuggestedFix {
	return edit.Suggest(pass, construction.Class(), func(f *edit.Fix) string {
		null := onlyLoaderArgument(construction)
		if null == nil || !null.IsNull() {
			return ""
		}
		written := null.Syntax()
		if declaration, name := edit.Initialized(written); declaration != nil {
			if member := declaration.Member(); !edit.IsSmall(member) || edit.Count(member, name) != 2 || declaration.Part(model.TypeRole).Text() != "ClassLoader" {
				return ""
			}
		} else if !construction.Syntax().Holds(null.Span) || null.Uncast().Syntax().Text() != "null" {
			return ""
		}
		f.Unsafe()
		platform := ".getPlatformClassLoader()"
		if f.Java.Min < platformHidden.Since {
			platform = ".getSystemClassLoader().getParent()"
		}
		f.Replace(written, f.TypeName(written, model.ClassLoader)+platform)
		return "make the platform loader the parent"
	})
}

// onlyLoaderArgument returns the argument for the one parameter that is a ClassLoader.
func onlyLoaderArgument(construction *model.Value) *model.Value {
	loaders := 0
	for _, param := range construction.Callee.Params {
		if param == model.ClassLoader {
			loaders++
		}
	}
	if loaders != 1 {
		return nil
	}
	return api.ArgumentOfType(construction, model.ClassLoader)
}

package usage

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/api"
	"cllint/internal/flow/loaded"
	"cllint/internal/lint"
	"cllint/model"
)

func fixUnclosed(pass *lint.Pass, loader *model.Value) []analysis.SuggestedFix {
	return edit.Suggest(pass, loader.Class(), func(f *edit.Fix) string {
		declaration, name := edit.Initialized(loader.Syntax())
		if declaration == nil || !edit.IsSmall(declaration.Member()) || edit.IsAssigned(declaration, name) ||
			!mayThrowIO(loader) || outlivesBlock(loader, declaration.Parent) {
			return ""
		}
		f.Unsafe()
		if t := declaration.Part(model.TypeRole); t.Text() == "ClassLoader" {
			f.Replace(t, f.TypeName(t, api.URLClassLoader))
		} else if t.Text() != "var" && !slices.Contains([]string{"URLClassLoader", string(api.URLClassLoader), loader.Syntax().Part(model.TypeRole).Text()}, t.Text()) {
			return ""
		}
		f.MakeResource(declaration)
		return "close the loader with try-with-resources"
	})
}

// mayThrowIO reports whether close's IOException would be caught or declared where an instruction is.
func mayThrowIO(v *model.Value) bool {
	covers := func(t model.Type) bool { return v.Class().Subtype("java.io.IOException", t) == model.Yes }
	for inner := v.Syntax(); inner != nil && !inner.Is(model.Lambda); inner = inner.Parent {
		if inner.Role == model.BodyRole && edit.Catches(inner.Parent, "IOException", "Exception", "Throwable") {
			return true
		}
	}
	return !v.Method().IsLambda() && slices.ContainsFunc(v.Method().Signature().Throws, covers)
}

// outlivesBlock reports whether the loader, or something got from it, is used after the block that makes it.
func outlivesBlock(loader *model.Value, block *model.Syntax) bool {
	return slices.ContainsFunc(loaded.Uses(loader), func(use loaded.Use) bool {
		return use.By.Method().Declared() == loader.Method().Declared() && !block.Holds(use.By.Span)
	})
}

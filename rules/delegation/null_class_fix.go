package delegation

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixNullClass(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	exit, loader := offence.Event.At, offence.Loader
	return edit.Suggest(pass, exit.Class(), func(f *edit.Fix) string {
		statement := exit.Syntax()
		if !statement.Is(model.ReturnStatement) || offence.Event.Facts.Has(loadpath.Guarded) || mayAwaitNull(loader, exit.Method()) {
			return ""
		}
		throw, result := throwNotFound(statement), statement.Only()
		if throw == "" || !letThrow(f, loader, exit.Method()) {
			return ""
		}
		f.Unsafe()
		unlessNull := func(name string) []string { return []string{"if (" + name + " == null) {", "\t" + throw, "}"} }
		switch {
		case result.Text() == "null":
			f.Replace(statement, throw)
		case result.Is(model.Identifier):
			f.InsertBefore(statement, unlessNull(result.Text())...)
		default:
			found := f.FreshName(statement, "found", "result")
			f.ReplaceUpTo(statement, result, "Class<?> "+found+" = ")
			f.InsertAfter(statement, append(unlessNull(found), "return "+found+";")...)
		}
		return "throw ClassNotFoundException instead"
	})
}

// mayAwaitNull reports whether some caller of a method on the load path may take null as the sign to look elsewhere.
func mayAwaitNull(loader *loadpath.Loader, method *model.Method) bool {
	fallsBack := func(l *loadpath.Loader) bool {
		return slices.ContainsFunc(l.Events, func(e *loadpath.Event) bool {
			return (e.Kind == loadpath.Delegation || e.Kind == loadpath.UnseenLookup) && e.Facts.Has(loadpath.AfterLookup) &&
				e.Innermost(func(site loadpath.Site) bool { return site.In.Method == method }).In == nil
		})
	}
	return fallsBack(loader) || slices.ContainsFunc(loader.Subclasses, fallsBack)
}

package concurrency

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

func fixMissingCheck(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	return edit.Suggest(pass, offence.Class, func(f *edit.Fix) string {
		site := offence.Event.Innermost(func(site loadpath.Site) bool { return loadpath.IsLoadClass(site.In.Method) })
		if site.At == nil || nameParameter(site.In) == "" || definesAnotherName(offence.Event) {
			return ""
		}
		method := site.In.Method.Syntax()
		loaded := f.FreshName(method, "loaded", "alreadyLoaded")
		check := []string{
			"Class<?> " + loaded + " = findLoadedClass(" + nameParameter(site.In) + ");",
			"if (" + loaded + " != null) {",
			"\treturn " + loaded + ";",
			"}",
		}
		if block := lockedBlock(offence.Event, site); block != nil {
			f.InsertBefore(block.Child(0), check...)
		} else if !lockFrom(f, offence.Loader, site.In, method.Part(model.BodyRole).Child(0), check...) {
			return ""
		}
		return "look for the loaded class first"
	})
}

// definesAnotherName reports whether the loader changes the name on the way to its lookup.
func definesAnotherName(lookup *loadpath.Event) bool {
	for site := range lookup.Outward() {
		if site.At == nil || site.At.Op != model.Call || !slices.Contains([]string{"defineClass", "findClass"}, site.At.Callee.Name) {
			continue
		}
		if name := site.At.Argument(0); name != nil && name.Type == model.String && origin.Of(name).May(isComputed) {
			return true
		}
	}
	return false
}

func isComputed(v *model.Value) bool { return v.Op == model.Concat || v.Calls(model.String) }

// lockedBlock returns the widest block around a call in loadClass that runs under the lookup's latest lock, or nil.
func lockedBlock(lookup *loadpath.Event, call loadpath.Site) *model.Syntax {
	for lock := range lookup.Locks.All() {
		if call.Innermost(func(site loadpath.Site) bool { return site.In == lock.In }).In == nil {
			continue // it is taken further in
		}
		if lock.In != call.In || lock.At == nil || lock.At.Span == call.In.Method.Span {
			return call.In.Method.Syntax().Part(model.BodyRole)
		}
		taken := lock.At.Syntax()
		if !taken.Is(model.SynchronizedStatement) {
			taken = edit.Statement(taken).Next() // the try after lock()
		}
		if taken.Is(model.SynchronizedStatement, model.TryStatement) && taken.Holds(call.At.Span) {
			return taken.Part(model.BodyRole)
		}
	}
	return nil
}

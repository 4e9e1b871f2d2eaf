package concurrency

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixWrongLock(pass *lint.Pass, loader *loadpath.Loader, lock *loadpath.Lock) []analysis.SuggestedFix {
	if lock.At == nil || lock.IsLoadingLock {
		return nil
	}
	return edit.Suggest(pass, lock.At.Class(), func(f *edit.Fix) string {
		if loader.Parallel == model.Yes {
			return lockByName(f, loader, lock)
		}
		return takeMonitorFirst(f, loader, lock)
	})
}

// lockByName replaces a registered loader's hold on its monitor.
func lockByName(f *edit.Fix, loader *loadpath.Loader, lock *loadpath.Lock) string {
	name := nameParameter(lock.In)
	if name == "" || sharesCollection(loader) || slices.ContainsFunc(loader.Subclasses, sharesCollection) {
		return ""
	}
	definesPackages := slices.ContainsFunc(loader.Events, func(e *loadpath.Event) bool { return e.Kind == loadpath.PackageDefinition && !e.Handled })
	f.UnsafeIf(hasState(loader.Class) || definesPackages || len(loader.Subclasses) > 0)

	method, taken := lock.In.Method.Syntax(), lock.At.Syntax()
	body := method.Part(model.BodyRole)
	isByName := func(s *model.Syntax) bool {
		return s.Is(model.SynchronizedStatement) && lockOf(s).Text() == loadingLock(name)
	}
	switch {
	case taken.Is(model.SynchronizedStatement) && isByName(taken.Enclosing(model.SynchronizedStatement)):
		f.Unwrap(taken, taken.Part(model.BodyRole))
	case taken.Is(model.SynchronizedStatement):
		f.Replace(lockOf(taken), loadingLock(name))
	case method.Modifier("synchronized") == nil:
		return ""
	default:
		if f.RemoveModifier(method, "synchronized"); !isByName(body.Only()) {
			f.Wrap(body.Child(0), body.Child(-1), []string{"synchronized (" + loadingLock(name) + ") {"}, []string{"}"})
		}
	}
	return "lock on getClassLoadingLock instead"
}

// takeMonitorFirst makes explicit calls lock in the order that the JVM does. The other lock goes if it is used nowhere else.
func takeMonitorFirst(f *edit.Fix, loader *loadpath.Loader, lock *loadpath.Lock) string {
	method := lock.In.Method.Declared()
	if method.IsStatic() || loader.Ancestor(method.Class) == nil || method.Syntax().Modifier("synchronized") != nil {
		return ""
	}
	f.Unsafe()
	if field := spareLock(lock); field != nil {
		f.Replace(lockOf(lock.At.Syntax()), "this")
		f.CutCode(field)
		return "lock on the loader instead"
	}
	f.AddModifier(method.Syntax(), "synchronized")
	return "take the loader's monitor first"
}

// spareLock returns the declaration of a private field that is there only to be this lock.
func spareLock(lock *loadpath.Lock) *model.Syntax {
	if lock.At.Op != model.MonitorEnter || lock.At.Args[0].Op != model.GetField {
		return nil
	}
	field, class := lock.At.Args[0].TargetField(), lock.At.Class()
	if field == nil || field.Class != class || !field.Flags.Has(model.Private) || field.Flags.Has(model.Static) ||
		class.Anchors().Occurrences(field.Name) != 2 {
		return nil
	}
	if declaration := class.Anchors().FieldSyntax(field); declaration.Part(model.ValueRole).Text() == "new Object()" {
		return declaration
	}
	return nil
}

package concurrency

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/registration"
	"cllint/internal/lint"
	"cllint/model"
)

const titleRegister = "register the loader in a static block"

func fixUnregistered(pass *lint.Pass, loader *loadpath.Loader) []analysis.SuggestedFix {
	return edit.Suggest(pass, loader.Class, func(f *edit.Fix) string {
		if !registerSuperclasses(f, loader) {
			return ""
		}
		f.InsertFirstMember(loader.Class, registrationBlock(loader.Class)...)
		return titleRegister
	})
}

// registerSuperclasses prepares for a loader's own registration, and reports whether that can and should be made.
func registerSuperclasses(f *edit.Fix, loader *loadpath.Loader) bool {
	if !loader.Registration.Possible || !mayRegister(f, loader) {
		return false
	}
	for super := loader.Super; super != nil && super.Parallel != model.Yes; super = super.Super {
		// A superclass whose own attempt fails is mended first.
		if super.Registration.Attempted || locksOnItself(super) || !mayRegister(f, super) {
			return false
		}
		f.InsertFirstMember(super.Class, registrationBlock(super.Class)...)
		// Its other subclasses would then lack what their superclass has.
		f.UnsafeIf(slices.ContainsFunc(super.Subclasses, func(sub *loadpath.Loader) bool { return loader.Ancestor(sub.Class) == nil }))
	}
	f.UnsafeIf(len(loader.Subclasses) > 0)
	return true
}

// mayRegister reports whether a loader can have a static block, and would not then corrupt a collection.
func mayRegister(f *edit.Fix, loader *loadpath.Loader) bool {
	const staticsInInnerClasses = 16
	class := loader.Class
	f.UnsafeIf(hasState(class) || needsMonitor(loader))
	return (class.Nesting == model.TopLevel || class.Flags.Has(model.Static) || f.Java.Min >= staticsInInnerClasses) &&
		!sharesCollection(loader)
}

// needsMonitor reports whether a load path takes the loader's monitor, or may count on the JVM to hold it.
func needsMonitor(loader *loadpath.Loader) bool {
	return loader.Order == loadpath.UnknownOrder || slices.ContainsFunc(loader.Events, func(e *loadpath.Event) bool {
		return e.IsOwnLookup() && !e.Covered || e.Kind == loadpath.UnseenLookup || e.Kind == loadpath.PackageDefinition && !e.Handled ||
			e.Locks.Find(func(lock *loadpath.Lock) bool { return !lock.IsLoadingLock && lock.At != nil }) != nil
	})
}

func registrationBlock(class *model.Class) []string {
	call := registration.Method + "();"
	if own := class.FindMethod(registration.Method); own != nil && !own.Class.IsJDK() {
		call = "ClassLoader." + call
	}
	return []string{"static {", "\t" + call, "}"}
}

package concurrency

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixUnlockedDefine(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	return edit.Suggest(pass, offence.Class, func(f *edit.Fix) string {
		lookup, check := meetingPoint(offence.Event.Site, offence.Event.Check)
		if lookup.At == nil || check.At == nil {
			return ""
		}
		first := topStatement(check.At.Syntax())
		if defining := topStatement(lookup.At.Syntax()); first == nil || defining == nil || defining.Index < first.Index {
			return ""
		}
		if !lockFrom(f, offence.Loader, lookup.In, first) {
			return ""
		}
		return "hold one lock across the check and the definition"
	})
}

// meetingPoint returns the calls by which the innermost loadClass that leads to both sites does so.
func meetingPoint(a, b loadpath.Site) (toA, toB loadpath.Site) {
	toA = a.Innermost(func(site loadpath.Site) bool {
		toB = b.Innermost(func(other loadpath.Site) bool { return other.In.Method == site.In.Method })
		return toB.In != nil && loadpath.IsLoadClass(site.In.Method)
	})
	return toA, toB
}

// topStatement returns the statement of a method's body that holds some code.
func topStatement(s *model.Syntax) *model.Syntax {
	if s == nil {
		return nil
	}
	return s.Member().Part(model.BodyRole).ChildHolding(s.Span)
}

// lockFrom makes a method hold the right lock from one of its statements on, and puts lines before that statement.
// For an unregistered loader that is its monitor, which is what getClassLoadingLock would return.
func lockFrom(f *edit.Fix, loader *loadpath.Loader, frame *loadpath.Frame, first *model.Syntax, lines ...string) bool {
	method, holder := first.Member(), loader.Ancestor(frame.Method.Class)
	name := nameParameter(frame)
	if holder == nil || name == "" || !edit.IsSmall(method) {
		return false
	}
	f.UnsafeIf(mayWaitForOthers(holder) || slices.ContainsFunc(holder.Subclasses, mayWaitForOthers))
	lock := loadingLock(name)
	if holder.Parallel == model.No && !holder.Registration.Attempted && !nameLockUse(holder.Class).IsValid() {
		if lock = "this"; method.Modifier("synchronized") != nil {
			return false
		}
		f.AddModifier(method, "synchronized")
		f.InsertBefore(first, lines...)
	} else {
		f.Wrap(first, first.Parent.Child(-1), append([]string{"synchronized (" + lock + ") {"}, edit.Indented(lines)...), []string{"}"})
	}
	for s := range method.All() {
		if s.Is(model.SynchronizedStatement) && lockOf(s).Text() == lock && s.Span.Pos >= first.Span.Pos && edit.CanUnwrap(s, s.Part(model.BodyRole)) {
			f.Unwrap(s, s.Part(model.BodyRole))
		}
	}
	return true
}

func loadingLock(name string) string { return "getClassLoadingLock(" + name + ")" }

// mayWaitForOthers reports whether a load path takes locks, or asks loaders, that one more lock could deadlock with.
func mayWaitForOthers(loader *loadpath.Loader) bool {
	return slices.ContainsFunc(loader.Events, func(e *loadpath.Event) bool {
		return e.Kind == loadpath.Delegation && (e.To == loadpath.Peer || e.To == loadpath.Context) || e.Kind == loadpath.UnseenLookup ||
			e.Locks.Find(func(lock *loadpath.Lock) bool {
				return !lock.IsLoadingLock && lock.At != nil && (lock.Kind != loadpath.OwnMonitor || loader.Parallel != model.No)
			}) != nil
	})
}

// nameParameter returns what a running method of a loader calls the class name that was asked for, if it keeps that.
func nameParameter(frame *loadpath.Frame) string {
	i := namePosition(frame)
	if method := frame.Method; i < 0 || method.IsStatic() || method.IsLambda() || !method.Class.IsLoader() {
		return ""
	}
	return edit.Parameter(frame.Method.Syntax(), i)
}

// namePosition returns which parameter is the class name, or -1.
func namePosition(frame *loadpath.Frame) int {
	if loadpath.IsLoadClass(frame.Method) || frame.Method.Is("findClass", model.String) {
		return 0
	}
	call := frame.From
	if call.At == nil || call.At.Op != model.Call || call.At.Callee.Name != frame.Method.Name {
		return -1
	}
	if i := namePosition(call.In); i >= 0 {
		return slices.Index(call.At.Arguments(), call.At.Block.Body.Param(i))
	}
	return -1
}

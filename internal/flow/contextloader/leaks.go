// Package contextloader finds the methods that change the current thread's context loader and can end without
// putting the old one back.
//
// Each method is walked along every path, knowing which values are the old loader and how the branches that decide
// a set have gone. The outcome is its summary: it is balanced, it leaks, or it is a helper whose calls count as
// sets in its callers.
package contextloader

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/flow/users"
	"cllint/model"
)

// A Cause is why the old loader is not back.
type Cause uint8

// The causes, from the least telling to the most.
const (
	Gap       Cause = iota // a handler restores it, but not after a call that shows no sign of throwing
	Thrown                 // an exception skips the restore
	Returned               // a return does
	WasNull                // the restore is skipped when the old loader is null
	Replaced               // some other loader is put back
	Never                  // there is no restore
	NullGiven              // the restore is skipped for a null from a helper, which may mean that nothing was set
	Installed              // there is none, and the loader looks meant to stay
)

// A Leak is a set that some way out of the code does not undo.
type Leak struct {
	Cause Cause
	// Set changes the loader, and may be a call of a helper. Exit is the call that throws, the test that skips the
	// restore, the second set, or the return.
	Set, Exit *model.Value

	// Where there is no restore: the method's first event, the loader that it sets, and its own leak if it is a call.
	first, loader *model.Value
	inner         *Leak
}

// Triggers select the methods that set the current thread's context loader.
var Triggers = model.Where(mayBeOnCurrentThread, model.CallsOf("setContextClassLoader")...)

func mayBeOnCurrentThread(call *model.Sketch) bool {
	return origin.MayInvolve(func(s *model.Sketch) bool { return s.Name == "currentThread" }, call.Receiver)
}

// maxHelpers is how many helpers may lie between a method and the set that it is blamed for.
const maxHelpers = 3

type analysis struct {
	relevant      map[*model.Method]bool // it sets the loader, or calls a helper that does
	relevantNames map[string]bool
	summaries     map[*model.Method]*summary
	walks         map[*model.Method]*walk // the latest, which holds for as long as the method's events stay the same
}

// Leaks returns the leaks of the checked code, but for those in code that owns its thread.
func Leaks(program *model.Program) []Leak {
	a := &analysis{relevant: map[*model.Method]bool{}, relevantNames: map[string]bool{}, walks: map[*model.Method]*walk{}}
	var methods []*model.Method
	found := slices.DeleteFunc(slices.Clone(program.Methods(Triggers...)), func(m *model.Method) bool {
		return !origin.InMethod(m, api.SetsContextLoader)
	})
	for round := 0; len(found) > 0 && round <= maxHelpers; round++ {
		methods, a.summaries = append(methods, found...), map[*model.Method]*summary{}
		for _, method := range found {
			a.relevant[method], a.relevantNames[method.Name] = true, true
		}
		found = a.newCallers(methods)
	}
	var leaks []Leak
	for _, method := range methods {
		if s := a.summaryOf(method); s.leak != nil && !a.defersToCallers(method) && !a.ownsThread(method) && !callersRestore(method) {
			leak := *s.leak
			if leak.looksInstalled() {
				leak.Cause = Installed
			} else if leak.Cause == WasNull && mayGiveNull(leak.Set) {
				leak.Cause = NullGiven
			}
			leaks = append(leaks, leak)
		}
	}
	return leaks
}

// newCallers returns the methods, not yet known to matter, that call a helper among the given ones.
func (a *analysis) newCallers(methods []*model.Method) []*model.Method {
	var callers []*model.Method
	for _, method := range methods {
		if s := a.summaryOf(method); s.role == balanced || s.role == worker && !a.defersToCallers(method) {
			continue
		}
		for _, call := range a.callsOf(method) {
			if caller := call.Method(); !a.relevant[caller] && !slices.Contains(callers, caller) {
				callers = append(callers, caller)
			}
		}
	}
	return callers
}

// callsOf returns the calls that run a method at once.
func (a *analysis) callsOf(method *model.Method) []*model.Value {
	calls := origin.RunFrom(method)
	// An instance method is seldom a helper for other classes, and its name is too common to search for.
	if !isHiddenHelper(method) && (method.IsStatic() || method.Name == model.Constructor || method.Name == "run") {
		word := method.Name
		if word == model.Constructor || word == "run" {
			word = method.Class.SimpleName
		}
		for v := range users.Outside(method.Class, word) {
			calls = append(calls, v)
		}
	}
	return slices.DeleteFunc(calls, func(call *model.Value) bool { return !runs(call, method) })
}

func runs(call *model.Value, method *model.Method) bool {
	if call.Op == model.Closure || call.Callee == nil || call.Callee.Name != method.Name && !origin.RunsAction(call) {
		return false
	}
	callee, _ := origin.Callee(call)
	return callee == method
}

// isHiddenHelper reports whether a method is no helper that another top-level class could call by name.
func isHiddenHelper(method *model.Method) bool {
	return method.IsLambda() || method.Flags.Has(model.Private) || origin.IsHidden(method.Class) || method.Name == model.StaticInitializer
}

// defersToCallers reports whether a method is judged by what its callers do, since all of them are in view
// and it has no restore of its own.
func (a *analysis) defersToCallers(method *model.Method) bool {
	if leak := a.summaryOf(method).leak; leak != nil && leak.Cause < Never {
		return false
	}
	if !method.IsLambda() && !method.Flags.Has(model.Private) && method.Class.Nesting != model.Anonymous {
		return false
	}
	sites := origin.RunFrom(method)
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool {
		return !runs(site, method) || site.Method() == method
	})
}

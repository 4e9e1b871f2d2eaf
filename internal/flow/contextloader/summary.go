package contextloader

import (
	"maps"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// A role is what a call of a method means for the context loader.
type role uint8

const (
	balanced role = iota // nothing, or nothing that is known
	setter               // it sets the loader and does nothing after
	swap                 // it sets the loader and returns the old one
	opener               // it sets the loader and stores the old one
	closer               // it puts back a loader that was stored
	worker               // it sets the loader, goes on working, and can end without a restore
)

type summary struct {
	role role
	// loader is what a setter or worker sets, if that is one value, and skipsNull says that it ignores null.
	loader    *model.Value
	skipsNull bool
	// A worker has a leak, and may leave the loader set when it returns or when it throws.
	leak              *Leak
	onReturn, onThrow bool
}

func (a *analysis) summaryOf(method *model.Method) *summary {
	if known, found := a.summaries[method]; found {
		return known
	}
	a.summaries[method] = &summary{} // for a recursive call
	if events := a.eventsOf(method); len(events) > 0 {
		if w := a.walks[method]; w == nil || !maps.Equal(events, w.events) {
			a.walks[method] = a.walk(method, events)
		}
		a.summaries[method] = a.walks[method].summary()
	}
	return a.summaries[method]
}

// walk first tries whether a method puts the old loader back even if any call may throw. Most do, and that spares
// looking into the methods that they call.
func (a *analysis) walk(method *model.Method, events map[*model.Value]summary) *walk {
	w := a.newWalk(method, events)
	if w.guarded {
		worst := *w
		worst.assumesWorst = true
		if worst.run(); worst.finished && worst.leak == nil && !worst.closes {
			return &worst
		}
	}
	w.run()
	return w
}

// eventsOf returns what each instruction that changes the loader does, in terms of the method's own values.
func (a *analysis) eventsOf(method *model.Method) map[*model.Value]summary {
	events := map[*model.Value]summary{}
	for v := range method.Body().Values() {
		if v.Op != model.Call && v.Op != model.New {
			continue
		}
		var event summary
		if api.SetsContextLoader(v) && isCurrentThread(origin.Of(v.Args[0])) {
			event = summary{role: setter, loader: v.Args[1]}
		} else if callee := a.relevantCallee(v); callee != nil {
			if event = *a.summaryOf(callee); event.loader != nil {
				event.loader = origin.Passed(v, event.loader)
			}
			if event.role == worker && !a.defersToCallers(callee) {
				continue // it has a finding of its own
			}
		}
		if event.role == setter && event.loader != nil && (isNamedOld(event.loader.Uncast()) || a.isSaved(event.loader)) {
			event.role = closer
		}
		if event.role != balanced {
			events[v] = event
		}
	}
	return events
}

// relevantCallee returns the method that v runs, if that is known to change the loader.
func (a *analysis) relevantCallee(v *model.Value) *model.Method {
	if v.Callee == nil || !a.relevantNames[v.Callee.Name] && !origin.RunsAction(v) { // finding the callee would load its class
		return nil
	}
	if callee, _ := origin.Callee(v); a.relevant[callee] {
		return callee
	}
	return nil
}

func isCurrentThread(thread *origin.Path) bool {
	return thread.Must(func(v *model.Value) bool { return v.Calls(api.Thread, "currentThread") })
}

// summary turns what the walk saw into the method's role.
func (w *walk) summary() *summary {
	if !w.finished || w.assumesWorst {
		return &summary{}
	}
	s := &summary{loader: w.onlyLoader()}
	if s.loader != nil {
		s.skipsNull = w.skipsNull(s.loader)
	}
	switch {
	case slices.ContainsFunc(w.leftOver, isReturned):
		s.role = swap
	case slices.ContainsFunc(w.leftOver, isKept), w.leak != nil && !w.restores && returnsMemento(w.method):
		s.role = opener
	case w.leak == nil && w.closes:
		s.role = closer
	case w.leak == nil, w.opens && (!w.restores || w.guarded), w.isRestoringHalf(s.loader):
		s.role = balanced
	case !w.works && !w.restores:
		s.role = setter
	default:
		s.role, s.leak, s.onReturn, s.onThrow = worker, w.leak, w.onReturn, w.onThrow
		if s.leak.Cause <= Returned && !w.restores {
			first := w.order[0]
			s.leak.Cause, s.leak.first, s.leak.loader, s.leak.inner = Never, first, s.loader, w.events[first].leak
		}
	}
	return s
}

// onlyLoader returns the value that every event sets, or nil.
func (w *walk) onlyLoader() *model.Value {
	var only *model.Value
	for _, v := range w.order {
		loader := w.events[v].loader
		if loader == nil || only != nil && !origin.Same(only, loader) {
			return nil
		}
		only = loader
	}
	return only
}

func (w *walk) skipsNull(loader *model.Value) bool {
	return !slices.ContainsFunc(w.order, func(v *model.Value) bool {
		return !w.events[v].skipsNull && !origin.Operand(v, loader).IsNullChecked()
	})
}

// isRestoringHalf reports whether a method that works after a set is handed the old loader, or an object that holds it,
// by a class that has another method to give that out.
func (w *walk) isRestoringHalf(loader *model.Value) bool {
	if loader == nil || holderOf(loader).Op != model.Param || !w.works || w.restores || w.method.Flags.Has(model.Private) {
		return false
	}
	return slices.ContainsFunc(w.method.Class.Methods(), func(other *model.Method) bool {
		if other == w.method || !w.analysis.relevant[other] || slices.ContainsFunc(w.order, func(v *model.Value) bool { return runs(v, other) }) {
			return false
		}
		role := w.analysis.summaryOf(other).role
		return role == swap && loader.Uncast().Op == model.Param || role == opener && other.Result() != model.Void
	})
}

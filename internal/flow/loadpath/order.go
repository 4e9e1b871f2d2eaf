package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/definer"
	"cllint/internal/flow/formula"
	"cllint/model"
)

// An Order says where a loader looks first.
type Order uint8

// The orders.
const (
	UnknownOrder Order = iota
	ParentFirst        // the JDK's order, inherited or rewritten, with or without a filter
	ChildFirst         // its own classes, for every name
	Selective          // its own classes before its parent's, for some names or after some other loader's
	Forwarding         // it defines nothing, and asks other loaders in place of super.loadClass
	NoDelegation       // it never asks another loader
)

func (o Order) String() string {
	return [...]string{"unknown", "parent-first", "child-first", "selective", "forwarding", "none"}[o]
}

// IsJudgedLookup reports whether a loadClass override looks for the class itself, and all that it did before is in view.
func (e *Event) IsJudgedLookup() bool {
	return e.IsOwnLookup() && e.InOverride() && !e.Facts.Has(Obscured)
}

// IsBeforeParent reports whether the event is an own lookup that comes before the parent is asked.
func (e *Event) IsBeforeParent() bool { return e.IsJudgedLookup() && !e.Facts.Has(AskedParent) }

// IsFirst reports whether the event is an own lookup that comes before anyone is asked.
func (e *Event) IsFirst() bool { return e.IsBeforeParent() && !e.Facts.Has(AskedOther) }

// order judges the events of the loadClass that the JVM calls, and for [Selective] says when it holds.
func (w *walker) order(events []*Event, losesObject bool) (order Order, selection string) {
	early, first := where(events, (*Event).IsBeforeParent), where(events, (*Event).IsFirst)
	delegations := where(events, func(e *Event) bool { return e.Kind == Delegation })
	switch {
	case losesObject && !w.dependOnName(delegations):
		return NoDelegation, ""
	case w.union(first) == formula.True || len(first) > 0 && len(first) == len(early) && !w.dependOnName(first):
		return ChildFirst, ""
	case w.dependOnName(early):
		return Selective, "for " + w.describe(w.union(early))
	case len(early) > 0:
		return Selective, "after it has asked some other loader"
	case slices.ContainsFunc(events, isUnclear):
		// Code out of view cannot make a loader define a class if it has no way to.
		if !w.class.IsAbstract() && !slices.ContainsFunc(events, asksParent) && w.overridesAreInView() &&
			!w.class.Is(api.URLClassLoader) && !definer.Defines(w.class) {
			return Forwarding, ""
		}
		return UnknownOrder, ""
	case slices.ContainsFunc(events, (*Event).IsOwnLookup):
		return ParentFirst, ""
	case len(delegations) > 0:
		return w.orderOfDelegations(delegations), ""
	case slices.ContainsFunc(events, func(e *Event) bool { return e.Kind == Reentry || e.Kind == Substitution }):
		return UnknownOrder, ""
	}
	return NoDelegation, ""
}

// orderOfDelegations judges a loader that defines nothing.
func (w *walker) orderOfDelegations(events []*Event) Order {
	others := where(events, func(e *Event) bool { return e.To == Peer || e.To == Older || e.To == Context })
	switch {
	case slices.ContainsFunc(events, w.mayBeOwnLookup):
		return UnknownOrder
	case w.union(where(others, func(e *Event) bool { return !e.Facts.Has(AskedParent) })) == formula.True:
		return Forwarding
	case slices.ContainsFunc(events, func(e *Event) bool { return !e.InOverride() }):
		return ParentFirst
	case len(others) == 0 && slices.ContainsFunc(events, asksParent) && passesParent(w.class):
		return ParentFirst
	}
	return Forwarding
}

// mayBeOwnLookup reports whether a helper calls findClass on a loader of this class, which may well be this one.
func (w *walker) mayBeOwnLookup(e *Event) bool {
	if e.At == nil || e.At.Class().IsLoader() || e.Facts.Has(AskedParent) {
		return false
	}
	target := e.At.Target()
	return target != nil && isFindClass(target) && !target.Class.IsJDK() && w.class.Is(target.Class.Name)
}

// isUnclear reports whether an event may be an own lookup that comes before the parent is asked.
func isUnclear(e *Event) bool {
	return (e.Kind == UnseenLookup || e.IsOwnLookup()) && !e.Facts.Has(AskedParent|defined|retrying)
}

func asksParent(e *Event) bool { return e.Kind == Delegation && e.To == Parent }

// overridesAreInView reports whether every method of the loader that the walks have called has code to see.
func (w *walker) overridesAreInView() bool {
	for _, method := range w.dispatched {
		if method == nil || !method.Class.IsJDK() && IsLoadClass(method) && method.Body() == nil {
			return false
		}
	}
	return true
}

// passesParent tells a rewritten parent-first loader from one that forwards to a loader that it keeps in a field.
func passesParent(class *model.Class) bool {
	return slices.ContainsFunc(class.Constructors(), func(constructor *model.Method) bool {
		parent := parentArgument(ConstructorCall(constructor), 0)
		return parent != nil && !parent.IsNull()
	}) || class.Decl.Mentions("getParent")
}

// filters returns the refusals that depend on the name, or that apply to every request.
func (t *tests) filters(events []*Event) []*Event {
	refusals := where(events, func(e *Event) bool { return e.Kind == Refusal && e.InOverride() && !e.InFindClass() })
	return where(refusals, func(e *Event) bool {
		return len(refusals) == len(events) || !e.Facts.Has(Guarded) &&
			slices.ContainsFunc(t.deciding(e.names), func(question *test) bool { return !question.memory })
	})
}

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

// findOrder judges the events of the loadClass that the JVM calls.
func (b *Behaviour) findOrder(w *walker, events []*Event) {
	has := func(matches func(*Event) bool) bool { return slices.ContainsFunc(events, matches) }
	early, first := where(events, (*Event).IsBeforeParent), where(events, (*Event).IsFirst)
	delegations := where(events, func(e *Event) bool { return e.Kind == Delegation })
	firstNames := w.union(first)
	peers := where(events, func(e *Event) bool { return e.Kind == Delegation && e.To == Peer && !e.Facts.Has(AskedParent) })
	switch {
	case b.LosesObject && len(w.deciding(w.union(delegations))) == 0:
		b.Order = NoDelegation
	case firstNames == formula.True || len(first) > 0 && len(first) == len(early) && len(w.deciding(firstNames)) == 0:
		b.Order = ChildFirst
	case len(early) > 0:
		b.Order, b.Selection = Selective, "after it has asked some other loader"
		if names := w.union(early); len(w.deciding(names)) > 0 {
			b.Selection = "for " + w.describe(names)
		}
	case has(isUnclear):
		// Code out of view cannot make a loader define a class if it has no way to.
		if !w.class.IsAbstract() && !has(asksParent) && !w.class.Is(api.URLClassLoader) && !definer.Defines(w.class) && w.overridesAreInView() {
			b.Order = Forwarding
		}
	case has((*Event).IsOwnLookup):
		b.Order = ParentFirst
	case w.union(peers) == formula.True:
		b.Order = Forwarding
	case has(func(e *Event) bool { return e.Kind == Delegation && e.At == nil }):
		b.Order = ParentFirst
	case has(asksParent) &&
		!has(func(e *Event) bool { return e.Kind == Delegation && (e.To == Peer || e.To == Context) }) && passesParent(w.class):
		b.Order = ParentFirst
	case len(delegations) > 0:
		b.Order = Forwarding
	case has(func(e *Event) bool { return e.Kind == Reentry || e.Kind == Substitution }):
		b.Order = UnknownOrder
	default:
		b.Order = NoDelegation
	}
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
		parent := ParentArgument(ConstructorCall(constructor))
		return parent != nil && !parent.IsNull()
	}) || class.Decl.Mentions("getParent")
}

func (b *Behaviour) findFilters(t *tests, events []*Event) {
	refusals := where(events, func(e *Event) bool { return e.Kind == Refusal && e.InOverride() && !e.InFindClass() })
	b.Filters = where(refusals, func(e *Event) bool {
		return len(refusals) == len(events) || !e.Facts.Has(Guarded) &&
			slices.ContainsFunc(t.deciding(e.names), func(question *test) bool { return !question.memory })
	})
}

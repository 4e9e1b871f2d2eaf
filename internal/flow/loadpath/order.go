package loadpath

import (
	"slices"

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
func (l *Loader) findOrder(t *tests, events []*Event) {
	has := func(matches func(*Event) bool) bool { return slices.ContainsFunc(events, matches) }
	early, first := where(events, (*Event).IsBeforeParent), where(events, (*Event).IsFirst)
	delegates := has(func(e *Event) bool { return e.Kind == Delegation })
	firstNames := t.union(first)
	peers := where(events, func(e *Event) bool { return e.Kind == Delegation && e.To == Peer && !e.Facts.Has(AskedParent) })
	switch {
	case !l.OverridesLoadClass():
		l.Order = ParentFirst
	case l.LosesObject && !delegates:
		l.Order = NoDelegation
	case firstNames == formula.True || len(first) > 0 && len(first) == len(early) && len(t.deciding(firstNames)) == 0:
		l.Order = ChildFirst
	case len(early) > 0:
		l.Order, l.Selection = Selective, "after it has asked some other loader"
		if names := t.union(early); len(t.deciding(names)) > 0 {
			l.Selection = "for " + t.describe(names)
		}
	case has(func(e *Event) bool {
		return (e.Kind == UnseenLookup || e.IsOwnLookup()) && !e.Facts.Has(AskedParent|defined|retrying)
	}):
		l.Order = UnknownOrder
	case has((*Event).IsOwnLookup):
		l.Order = ParentFirst
	case t.union(peers) == formula.True:
		l.Order = Forwarding
	case has(func(e *Event) bool { return e.Kind == Delegation && e.At == nil }):
		l.Order = ParentFirst
	case has(func(e *Event) bool { return e.Kind == Delegation && e.To == Parent }) &&
		!has(func(e *Event) bool { return e.Kind == Delegation && (e.To == Peer || e.To == Context) }) && passesParent(l.Class):
		l.Order = ParentFirst
	case delegates:
		l.Order = Forwarding
	case !l.Has(Reentry, Substitution):
		l.Order = NoDelegation
	}
}

// passesParent tells a rewritten parent-first loader from one that forwards to a loader that it keeps in a field.
func passesParent(class *model.Class) bool {
	return slices.ContainsFunc(class.Constructors(), func(constructor *model.Method) bool {
		parent := ParentArgument(ConstructorCall(constructor))
		return parent != nil && !parent.IsNull()
	}) || class.Decl.Mentions("getParent")
}

func (l *Loader) findFilters(t *tests, events []*Event) {
	refusals := where(events, func(e *Event) bool { return e.Kind == Refusal && e.InOverride() && !e.InFindClass() })
	l.Filters = where(refusals, func(e *Event) bool {
		return len(refusals) == len(events) || !e.Facts.Has(Guarded) &&
			slices.ContainsFunc(t.deciding(e.names), func(question *test) bool { return !question.memory })
	})
}

package loadpath

import (
	"fmt"
	"iter"
	"slices"

	"cllint/internal/lint"
	"cllint/model"
)

// An Offence is an event that a rule objects to, placed in the class that is to blame.
type Offence struct {
	// Loader is the one on whose load path the event happens, and Class the one to name.
	Loader *Loader
	Class  *model.Class
	Event  *Event
	// At is the code to point at: a call that leads to the event, or else the name of the class.
	At model.Span
}

// Finding returns the offence as a finding, whose steps lead from the loadClass that was called to the event.
func (o Offence) Finding(fault *lint.Fault, format string, args ...any) lint.Finding {
	return lint.Finding{Fault: fault, At: o.At, Message: fmt.Sprintf(format, args...), Steps: o.Event.Steps(o.At, o.Event.Describe())}
}

// OriginSteps leads to the event's origin.
func (o Offence) OriginSteps(label string) []lint.Step { return o.Event.Origin.Steps(o.At, label) }

// StepsBelow shows the event itself, if the finding stands at a call that leads to it.
func (o Offence) StepsBelow(label string) []lint.Step {
	if o.Event.Span() == o.At {
		return nil
	}
	return []lint.Step{{At: o.Event.Span(), Label: label}}
}

// Fallback shows the delegation that comes after an own lookup.
func (o Offence) Fallback() []lint.Step {
	for _, e := range o.Loader.Events {
		if site := e.Visible(); e.Kind == Delegation && e.Facts.Has(AfterLookup) && site.At != nil {
			return []lint.Step{{At: site.Span(), Label: "is reached only after a miss"}}
		}
	}
	return nil
}

// OfKind returns a query for all the events of a kind.
func OfKind(kind Kind) func(*Loader) []*Event {
	return func(l *Loader) []*Event { return l.Where(func(e *Event) bool { return e.Kind == kind }) }
}

// InUse yields the loaders to judge. An abstract one is judged through its concrete subclasses, if it has any,
// since they may mend it.
func InUse(loaders []*Loader) iter.Seq[*Loader] {
	isConcrete := func(l *Loader) bool { return !l.Class.IsAbstract() }
	return func(yield func(*Loader) bool) {
		for _, l := range loaders {
			if (isConcrete(l) || !slices.ContainsFunc(l.Subclasses, isConcrete)) && !yield(l) {
				return
			}
		}
	}
}

// Blame returns an offence for each class whose loadClass leads to one of the events that find returns. A subclass
// that inherits a sound loadClass is blamed itself; one that inherits a faulty one is not.
func Blame(loaders []*Loader, find func(*Loader) []*Event) []Offence {
	return blame(loaders, find, func(l, super *Loader, _ *Event) bool { return l.hasOrderOf(super) })
}

// BlameChecker is [Blame] for faults that lie between a check and an own lookup. Where a subclass's hook holds both,
// the loadClass that calls it is not to blame.
func BlameChecker(loaders []*Loader, find func(*Loader) []*Event) []Offence {
	return blame(loaders, find, func(l, super *Loader, e *Event) bool { return l.hasOrderOf(super) && !l.isBelow(super, e.Check) })
}

// blame is [Blame] with a test of whether a superclass, which has no such event of its own, leads a loader into one.
func blame(loaders []*Loader, find func(*Loader) []*Event, misleads func(l, super *Loader, e *Event) bool) []Offence {
	var offences []Offence
	blamed := map[*model.Class]bool{}
	for loader := range InUse(loaders) {
		for _, e := range find(loader) {
			isAtFault := func(super *Loader) bool { return len(find(super)) > 0 || misleads(loader, super, e) }
			if offence := loader.place(e, isAtFault); offence.Class != nil && !loader.inherits(blamed, e.InLoadClass().In.Method.Class) {
				blamed[offence.Class] = true
				offences = append(offences, offence)
			}
		}
	}
	return offences
}

// inherits reports whether the loader, or a superclass up to the one that holds some code, has been blamed.
func (l *Loader) inherits(blamed map[*model.Class]bool, holder *model.Class) bool {
	for ; l != nil; l = l.Super {
		if blamed[l.Class] || l.Class == holder {
			return blamed[l.Class]
		}
	}
	return false
}

func (l *Loader) place(e *Event, isAtFault func(super *Loader) bool) Offence {
	override := e.InLoadClass()
	holder := l.Ancestor(override.In.Method.Class)
	if holder == l || holder != nil && isAtFault(holder) {
		return Offence{l, holder.Class, e, override.Span()}
	}
	var hook Site
	for site := range e.Outward() {
		if site == override {
			break
		}
		if owner := l.Ancestor(site.In.Method.Class); owner != nil && owner != holder && (holder == nil || owner.Class.Is(holder.Class.Name)) {
			hook = site
		}
	}
	switch {
	case hook.At != nil:
		return Offence{l, hook.At.Class(), e, hook.Span()}
	case holder != nil:
		return Offence{l, l.Class, e, l.Class.Span}
	}
	return Offence{} // the fault lies in a library
}

// hasOrderOf reports whether a superclass does the delegating, and leaves only the own lookup to its subclasses.
func (l *Loader) hasOrderOf(super *Loader) bool {
	return !slices.ContainsFunc(super.Events, (*Event).IsJudgedLookup) &&
		slices.ContainsFunc(l.Events, func(e *Event) bool { return e.Kind == Delegation && !l.isBelow(super, e.Site) })
}

// isBelow reports whether a site is reached through code that the loader does not have from a superclass.
func (l *Loader) isBelow(super *Loader, s Site) bool {
	return s.Innermost(func(site Site) bool {
		holder := l.Holder(site)
		return holder != nil && super.Ancestor(holder) == nil
	}).In != nil
}

// Ancestor returns the loader itself or the superclass that is a class, or nil if that is not being checked.
func (l *Loader) Ancestor(class *model.Class) *Loader {
	for l != nil && l.Class != class {
		l = l.Super
	}
	return l
}

// Locate returns an offence at the nearest site of the checked code for each of the events that find returns,
// one for each instruction however many loaders run it.
func Locate(loaders []*Loader, find func(*Loader) []*Event) []Offence {
	var offences []Offence
	seen := map[*model.Value]bool{}
	for loader := range InUse(loaders) {
		for _, e := range find(loader) {
			if site := loader.OwnSite(e.Site); site.At != nil && !seen[site.At] {
				seen[site.At] = true
				offences = append(offences, Offence{loader, loader.Holder(site), e, site.Span()})
			}
		}
	}
	return offences
}

// OwnSite returns the nearest site that is inside the loader or a superclass that is being checked, or the zero Site.
func (l *Loader) OwnSite(s Site) Site {
	return s.Innermost(func(site Site) bool { return site.At != nil && l.Holder(site) != nil })
}

// Holder returns the loader or the superclass that a site is inside of, or nil.
func (l *Loader) Holder(s Site) *model.Class {
	class := s.In.Method.Class
	for class != nil && l.Ancestor(class) == nil {
		class = class.Outer()
	}
	return class
}

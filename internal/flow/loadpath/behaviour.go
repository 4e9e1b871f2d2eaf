package loadpath

import (
	"slices"

	"cllint/model"
)

// A Behaviour is what a loader does with a request. The zero Behaviour is that of a loader which could not be analysed.
type Behaviour struct {
	Order Order
	// Events happen when the loader is asked for a class, by either loadClass.
	Events []*Event
	// ResourceEvents are the delegations to the context loader that happen when it is asked for a resource.
	ResourceEvents []*Event
	// LosesObject says that nobody else is ever asked for java.lang.Object, though the loader defines classes.
	LosesObject bool
	// Selection says in words when a [Selective] loader looks for a class itself before it asks its parent.
	Selection string
	// Filters are the refusals that depend on the name, or that apply to every request.
	Filters []*Event

	dispatched map[*model.Method]*model.Method
	strategies []*model.Class
}

// holdsFor reports whether a subclass overrides and implements nothing that the behaviour rests on.
func (b *Behaviour) holdsFor(subclass *model.Class) bool {
	for declared, method := range b.dispatched {
		if subclass.Dispatch(declared) != method {
			return false
		}
	}
	return b.dispatched != nil &&
		!slices.ContainsFunc(b.strategies, func(strategy *model.Class) bool { return hasInnerSubtype(subclass, strategy) })
}

// behaviour makes the walks that a loader needs.
func (w *walker) behaviour() Behaviour {
	w.memory = memories.Get().(*memory)
	defer memories.Put(w.memory)
	oneArg, twoArg := w.standard("loadClass", model.String), w.standard("loadClass", model.String, model.Boolean)
	entry := oneArg
	if oneArg.Class.IsJDK() || !twoArg.Class.IsJDK() && onlyForwards(oneArg, twoArg) {
		entry = twoArg
	}
	first := w.walk(entry, request{})
	b := Behaviour{Events: first, dispatched: w.dispatched}
	if entry != twoArg && !twoArg.Class.IsJDK() {
		b.Events = slices.Concat(first, w.walk(twoArg, request{}))
	}
	if slices.ContainsFunc(first, (*Event).IsJudgedLookup) {
		w.walk(oneArg, request{probing: true})
		b.LosesObject = !w.answered
	}
	b.ResourceEvents = w.resourceEvents()
	b.strategies = w.strategies
	if b.Order = ParentFirst; !entry.Class.IsJDK() {
		b.Order, b.Selection = w.order(first, b.LosesObject)
		b.Filters = w.filters(first)
	}
	if w.isSpent() {
		if entry.Class.IsJDK() {
			entry = w.standard("findClass", model.String)
		}
		w.class.Program.SkipMethod(entry, errTooComplex)
		return Behaviour{dispatched: w.dispatched}
	}
	return b
}

// onlyForwards reports whether one loadClass does nothing but pass the name to the other.
func onlyForwards(oneArg, twoArg *model.Method) bool {
	body := oneArg.Body()
	for v := range body.Values() {
		switch v.Op {
		case model.This, model.Param, model.Const, model.Goto, model.Return:
		case model.Call:
			if v.Callee.Kind != model.Virtual || v.Callee.Name != twoArg.Name || !slices.Equal(v.Callee.Params, twoArg.Params()) ||
				!slices.Equal(v.Args[:2], body.Params) {
				return false
			}
		default:
			return false
		}
	}
	return body != nil && len(body.Param(0).Uses) > 0
}

// resourceEvents follows the resource methods that the loader overrides, if it may use the context loader.
func (w *walker) resourceEvents() []*Event {
	mentions := func(top *model.Class) bool { return len(top.NestMentioning(model.Called("getContextClassLoader"))) > 0 }
	var events []*Event
	for _, name := range [...]string{"getResource", "getResources", "getResourceAsStream", "findResource", "findResources"} {
		if method := w.standard(name, model.String); !method.Class.IsJDK() && slices.ContainsFunc(w.ownCode, mentions) {
			events = append(events, w.walk(method, request{forResource: true})...)
		}
	}
	return where(events, func(e *Event) bool { return e.Kind == Delegation && e.To == Context })
}

package loadpath

import (
	"errors"
	"slices"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// The bounds of a walk. Past the first the loader is not judged; past the second a call is not followed.
const (
	maxSteps = 3_000_000

	maxDepth = 32
)

var errTooComplex = errors.New("it has too many paths to follow")

// A walker follows requests through one loader.
type walker struct {
	*tests
	*memory
	class    *model.Class
	parallel model.Answer
	// ownCode holds the top-level classes around the loader and its superclasses.
	ownCode []*model.Class
	steps   int

	// dispatched holds the calls on the loader that have been resolved. A subclass that changes none behaves the same.
	dispatched map[*model.Method]*model.Method
	// strategies are the types whose implementations have been followed. A subclass may bring another.
	strategies []*model.Class

	subtypes map[[2]model.Type]bool
	layouts  map[*model.Body]*layout
	fields   map[value][]value
	lists    map[list]*list
	frames   map[Frame]*Frame
	locks    map[Lock]*Lock

	request
}

// A request is what one walk asks for, and what it has found so far.
type request struct {
	// probing says that the name is [probeName], and that the only question is whether anyone else is asked for it.
	probing bool
	// forResource says that the name is a resource's.
	forResource bool

	events    map[happening]*Event
	summaries map[summaryKey]*summary
	current   *summary // that of the running method
	running   []activeCall
	recovered []Site
	answered  bool
}

func newWalker(class *model.Class, parallel model.Answer) *walker {
	w := &walker{
		tests: newTests(), class: class, parallel: parallel,
		dispatched: map[*model.Method]*model.Method{}, subtypes: map[[2]model.Type]bool{},
		layouts: map[*model.Body]*layout{}, fields: map[value][]value{}, lists: map[list]*list{},
		frames: map[Frame]*Frame{}, locks: map[Lock]*Lock{},
	}
	for _, c := range append([]*model.Class{class}, class.Superclasses()...) {
		if !c.IsJDK() {
			w.ownCode = append(w.ownCode, c.Outermost())
		}
	}
	return w
}

// walk follows a request from the method that it comes in by, and returns its events.
func (w *walker) walk(entry *model.Method, r request) []*Event {
	r.events, r.summaries, r.current = map[happening]*Event{}, map[summaryKey]*summary{}, &summary{}
	w.request = r
	name := nonNull
	if r.probing {
		name = constantOf(model.StringOf(probeName))
	}
	name.name = theName
	args := append([]value{theLoader, name}, make([]value, len(entry.Params())-1)...)
	start := path{names: formula.True}
	if r.forResource {
		start.facts = Obscured // the order is of no interest, and paths merge sooner without it
	}
	for _, o := range w.invoke(entry, &call{args: args, path: start}) {
		w.finish(o)
	}
	w.passing = w.passing[:0]
	var events []*Event
	for _, o := range w.current.events {
		o.event.names, o.event.Recovered = o.names, slices.Contains(w.recovered, o.event.Site)
		events = append(events, o.event)
	}
	return events
}

// finish notes what is wrong or unusual in the way that a request ends.
func (w *walker) finish(o outcome) {
	switch result := o.value; {
	case o.duplicate.In != nil:
		if !o.thrown && result.has(cached) {
			w.recovered = append(w.recovered, o.duplicate)
		}
	case o.thrown:
		if result.has(miss) && result.exit.In != nil && result.class != security {
			w.record(o.path, happening{Kind: UncheckedMiss, Site: result.exit, Origin: o.causeAt, Exception: result.class})
		}
	case result.null == model.Yes && result.origin.In != nil && result.exit.In != nil:
		if o.facts &^= Guarded; result.has(guard) {
			o.facts |= Guarded
		}
		w.record(o.path, happening{Kind: NullResult, Site: result.exit, Origin: result.origin})
	case result.shape == classLiteral && result.origin.In != nil:
		w.record(o.path, happening{Kind: Substitution, Site: result.origin})
	}
}

func (w *walker) record(p path, h happening) {
	const private = loaded | vouched | arrayName | consulted
	if h.Facts, h.Locks, h.Covered = p.facts&^private, p.locks, p.covering > 0; p.duplicate.In != nil || p.facts.Has(defined) {
		h.Facts |= Obscured
	}
	e := w.events[h]
	if e == nil {
		e = &Event{happening: h, Check: p.check, Asked: p.asked}
		w.events[h] = e
	}
	w.happen(e, p.names)
	if h.Kind == Delegation || h.Kind == UnseenLookup || h.Kind == Substitution {
		w.answered = true
	}
}

func (w *walker) isSpent() bool { return w.steps > maxSteps }

func (w *walker) isOver() bool { return w.isSpent() || w.probing && w.answered }

func (w *walker) layoutOf(body *model.Body) *layout {
	if w.layouts[body] == nil {
		w.layouts[body] = newLayout(body)
	}
	return w.layouts[body]
}

// is reports whether one type is known to be a subtype of another.
func (w *walker) is(sub, super model.Type) bool {
	answer, known := w.subtypes[[2]model.Type{sub, super}]
	if !known {
		answer = w.class.Subtype(sub, super) == model.Yes
		w.subtypes[[2]model.Type{sub, super}] = answer
	}
	return answer
}

// own returns the method that a virtual call runs on the loader.
func (w *walker) own(declared *model.Method) *model.Method {
	method, known := w.dispatched[declared]
	if !known {
		method = w.class.Dispatch(declared)
		w.dispatched[declared] = method
	}
	return method
}

// standard returns the loader's version of one of ClassLoader's methods.
func (w *walker) standard(name string, params ...model.Type) *model.Method {
	return w.own(w.class.Program.JDK(model.ClassLoader).Method(name, params...))
}

// isOwn reports whether a class is the loader, one of its superclasses, or declared together with one.
func (w *walker) isOwn(class *model.Class) bool { return slices.Contains(w.ownCode, class.Outermost()) }

package loadpath

import (
	"slices"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// A path is what a walk knows of the way to some point, in any method.
type path struct {
	facts Facts
	locks *Lock
	// covering counts the outermost locks that have been held ever since a check.
	covering int8
	cause    cause
	names    formula.Formula // the answers to name tests that lead here
	// duplicate is the own lookup that has failed because the class was defined already.
	duplicate Site

	// These serve only to explain a finding, so one path's will do for all that merge with it.
	check, asked, causeAt Site
}

// resembles reports whether two paths can be merged: they agree on all that a finding can rest on.
// The other facts only excuse, so merged paths pool them.
func (p *path) resembles(other *path) bool {
	decisive := AskedParent | Obscured | defined
	if !p.facts.Has(Obscured) {
		if decisive |= Checked | loaded; p.covering != other.covering {
			return false
		}
		if !p.facts.Has(AskedParent) {
			decisive |= AskedOther
		}
	}
	return (p.facts^other.facts)&decisive == 0 && p.locks == other.locks && p.duplicate == other.duplicate
}

// unexplained returns the path without what only explains.
func (p path) unexplained() path {
	p.check, p.asked, p.causeAt = Site{}, Site{}, Site{}
	return p
}

// A cause is why the path is where it is, with no other decision since.
type cause uint8

const (
	noCause cause = iota
	stopped       // a re-entry guard has decided
	missed        // there was nothing under the name
)

func (p path) with(facts Facts) path {
	p.facts |= facts
	return p
}

func (p path) because(c cause, at Site) path {
	p.cause, p.causeAt = c, at
	return p
}

// uncaused keeps the place of the last cause, for a miss that is still being thrown.
func (p path) uncaused() path { return p.because(noCause, p.causeAt) }

// missing returns the path on which a lookup finds nothing. That is no plain miss once the name is vouched for.
func (p path) missing(at Site) path {
	if p.facts.Has(vouched | defined) {
		return p.uncaused()
	}
	return p.because(missed, at)
}

// done returns the path after the class has been defined, when little of what came before still matters.
func (p path) done() path {
	return path{facts: p.facts&UnseenLock | defined, locks: p.locks, duplicate: p.duplicate, names: formula.True}
}

func (p path) checking(at Site) path {
	p.check, p.covering = at, p.locks.count()
	return p.with(Checked)
}

// A state is a path with what is known of the live values of the current method.
type state struct {
	path
	// env is in order of id, and leaves out the values that know nothing. States share it, so it never changes.
	env []binding
	// entering is the loop that the path has come to, until it has made a choice there.
	entering *model.Block
}

type binding struct {
	id    int
	value *value
}

func (b binding) equals(other binding) bool {
	return b.id == other.id && (b.value == other.value || *b.value == *other.value)
}

// find returns where the binding of a value is or belongs. Recent values are the ones most asked for.
func (s *state) find(id int) (i int, found bool) {
	for i = len(s.env); i > 0 && s.env[i-1].id >= id; {
		i--
	}
	return i, i < len(s.env) && s.env[i].id == id
}

func (s *state) get(id int) value {
	if i, found := s.find(id); found {
		return *s.env[i].value
	}
	return value{}
}

func (a *activation) set(s *state, id int, v value) {
	i, found := s.find(id)
	rest := s.env[i:]
	if found {
		rest = rest[1:]
	}
	if v == (value{}) {
		if found {
			s.env = a.bindings.concat(s.env[:i], rest)
		}
		return
	}
	if a.latest[id] == nil || *a.latest[id] != v {
		a.latest[id] = &a.values.take(1)[0]
		*a.latest[id] = v
	}
	s.env = a.bindings.concat(s.env[:i], []binding{{id, a.latest[id]}}, rest)
}

// live returns the bindings that may be needed from an instruction on.
func (a *activation) live(env []binding, from int) []binding {
	isDead := func(b binding) bool { return b.id >= from || a.lastUse[b.id] < from }
	for len(env) > 0 && isDead(env[len(env)-1]) {
		env = env[:len(env)-1]
	}
	if slices.ContainsFunc(env, isDead) {
		return slices.DeleteFunc(a.bindings.concat(env), isDead)
	}
	return env
}

// maxVariants is how many states with paths that resemble each other are kept apart at one point. Any more are joined.
const maxVariants = 16

// A stateSet holds the states that have come to one point.
type stateSet []arrival

type arrival struct {
	state
	pending bool // it has changed since it was last followed
}

// add puts a state in the set.
func (w *walker) add(set *stateSet, s *state) { w.merge(set, s, false) }

// merge puts a state in the set, and reports whether that tells anything new. One that comes round a loop again
// is not worth following if only its names or its excuses are new.
func (w *walker) merge(set *stateSet, s *state, again bool) bool {
	w.steps += 1 + (len(*set)+len(s.env))/8
	var similar *arrival
	variants := 0
	for i := range *set {
		if known := &(*set)[i]; known.resembles(&s.path) && known.entering == s.entering {
			if similar, variants = known, variants+1; slices.EqualFunc(known.env, s.env, binding.equals) {
				return (known.pending || !again) && w.absorb(known, &s.path, false)
			}
		}
	}
	if variants < maxVariants {
		*set = w.extend(*set, arrival{*s, true})
		return true
	}
	var joined []binding
	for _, b := range similar.env {
		if common := join(*b.value, s.get(b.id)); common != (value{}) {
			joined = append(joined, binding{b.id, &common})
		}
	}
	changed := !slices.EqualFunc(joined, similar.env, binding.equals)
	similar.env = joined
	return w.absorb(similar, &s.path, changed)
}

func (w *walker) absorb(known *arrival, p *path, changed bool) bool {
	names := w.either(known.names, p.names)
	changed = changed || names != known.names || p.facts&^known.facts != 0 || p.cause > known.cause
	if p.cause > known.cause {
		known.cause, known.causeAt = p.cause, p.causeAt
	}
	known.names, known.facts, known.pending = names, known.facts|p.facts, known.pending || changed
	return changed
}

// An outcome is one way in which a call ends.
type outcome struct {
	path
	value  value
	thrown bool
}

func (p path) returning(v value) outcome { return outcome{path: p, value: v} }

func (p path) throwing(class model.Type) outcome {
	thrown := value{shape: exception, null: model.No, class: class, marks: exact}
	if p.cause == missed {
		thrown.marks |= miss
	}
	return outcome{p, thrown, true}
}

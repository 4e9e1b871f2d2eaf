package loadpath

import (
	"slices"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// A path is what a walk knows of the way to some point, in any method.
type path struct {
	situation
	names formula.Formula // the answers to name tests that lead here

	// These serve only to explain a finding, so one path's will do for all that merge with it.
	check, asked, causeAt Site
}

// A situation is the part of a path that keeps it from merging with others.
type situation struct {
	facts Facts
	cause cause
	locks *Lock
	// covering counts the outermost locks that have been held ever since a check.
	covering int
	// duplicate is the own lookup that has failed because the class was defined already.
	duplicate Site
}

// A cause is why the path is where it is, with no other decision since.
type cause uint8

const (
	noCause cause = iota
	missed        // there was nothing under the name
	stopped       // a re-entry guard has decided
)

func (p path) with(facts Facts) path {
	p.facts |= facts
	return p
}

func (p path) because(c cause, at Site) path {
	p.cause, p.causeAt = c, at
	return p
}

func (p path) uncaused() path { return p.because(noCause, Site{}) }

// missing returns the path on which a lookup finds nothing. That is no plain miss once the name is vouched for.
func (p path) missing(at Site) path {
	if p.facts.Has(vouched | defined) {
		return p.uncaused()
	}
	return p.because(missed, at)
}

// done returns the path after the class has been defined, when little of what came before still matters.
func (p path) done() path {
	return path{situation: situation{facts: p.facts&UnseenLock | defined, locks: p.locks, duplicate: p.duplicate}, names: formula.True}
}

func (p path) checking(at Site) path {
	p.check, p.covering = at, p.locks.count()
	return p.with(Checked)
}

// A state is a path with what is known of the live values of the current method.
type state struct {
	path
	env []binding // by rising id; values that know nothing are left out
}

type binding struct {
	id    int
	value value
}

func (s *state) find(id int) (int, bool) {
	return slices.BinarySearchFunc(s.env, id, func(b binding, id int) int { return b.id - id })
}

func (s *state) get(id int) value {
	if i, found := s.find(id); found {
		return s.env[i].value
	}
	return value{}
}

func (s *state) set(id int, v value) {
	switch i, found := s.find(id); {
	case found && v == value{}:
		s.env = slices.Delete(s.env, i, i+1)
	case found:
		s.env[i].value = v
	case v != value{}:
		s.env = slices.Insert(s.env, i, binding{id, v})
	}
}

// fork returns a state of its own, on another path.
func (s *state) fork(p path) state { return state{p, slices.Clone(s.env)} }

// maxVariants is how many states in one situation are kept apart at one point. Any more are joined.
const maxVariants = 16

// A stateSet holds the states that have come to one point.
type stateSet []arrival

type arrival struct {
	state
	pending bool // it has changed since it was last followed
}

// add puts a state in the set, and reports whether that tells anything new.
func (w *walker) add(set *stateSet, s state) bool {
	w.steps += 1 + (len(*set)+len(s.env))/8
	var similar *arrival
	variants := 0
	for i := range *set {
		if known := &(*set)[i]; known.facts == s.facts && known.situation == s.situation {
			if similar, variants = known, variants+1; slices.Equal(known.env, s.env) {
				return w.absorb(known, s.names, false)
			}
		}
	}
	if variants < maxVariants {
		*set = append(*set, arrival{s, true})
		return true
	}
	before := similar.state
	similar.env = nil
	for _, b := range before.env {
		similar.set(b.id, join(b.value, s.get(b.id)))
	}
	return w.absorb(similar, s.names, !slices.Equal(before.env, similar.env))
}

func (w *walker) absorb(known *arrival, names formula.Formula, changed bool) bool {
	names = w.either(known.names, names)
	changed = changed || names != known.names
	known.names, known.pending = names, known.pending || changed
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
		thrown.marks, thrown.origin = exact|miss, p.causeAt
	}
	return outcome{p, thrown, true}
}

package loadpath

import (
	"slices"
	"sync"
)

// A stack lends memory that is given back in the reverse order, so that a walk keeps to the little that is in the
// processor's cache. What it lends is not cleared.
type stack[T any] []T

// maxStack bounds a stack, or a method with very many paths would keep all that it ever took.
const maxStack = 1 << 14

func (s *stack[T]) take(count int) []T {
	start := len(*s)
	if start+count > maxStack {
		return make([]T, count)
	}
	*s = slices.Grow(*s, count)[:start+count]
	return (*s)[start : start+count : start+count]
}

// concat is [slices.Concat] in memory that the stack lends.
func (s *stack[T]) concat(parts ...[]T) []T {
	count := 0
	for _, part := range parts {
		count += len(part)
	}
	joined := s.take(count)[:0]
	for _, part := range parts {
		joined = append(joined, part...)
	}
	return joined
}

// memory is what a walk needs only for a while.
type memory struct {
	spare []stateSet
	// passing holds the outcomes that are needed until their call has been followed.
	passing stack[outcome]
	locals
}

// locals are needed until the method that took them has been followed to its end.
type locals struct {
	values   stack[value]
	pointers stack[*value]
	bindings stack[binding]
	sets     stack[stateSet]
}

var memories = sync.Pool{New: func() any { return new(memory) }}

// release gives back what has been taken since an earlier copy was made.
func (l *locals) release(earlier locals) {
	l.values, l.pointers = l.values[:len(earlier.values)], l.pointers[:len(earlier.pointers)]
	l.bindings, l.sets = l.bindings[:len(earlier.bindings)], l.sets[:len(earlier.sets)]
}

// roomFor returns an empty slice that is good until the call that is being made has been followed.
func (m *memory) roomFor(outcomes int) []outcome { return m.passing.take(outcomes)[:0] }

// extend appends to a set, which starts in the memory of one that is no longer needed.
func (m *memory) extend(set stateSet, last arrival) stateSet {
	if n := len(m.spare); set == nil && n > 0 {
		set, m.spare = m.spare[n-1], m.spare[:n-1]
	}
	return append(set, last)
}

func (m *memory) recycle(set stateSet) {
	if set != nil {
		m.spare = append(m.spare, set[:0])
	}
}

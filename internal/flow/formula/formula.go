// Package formula keeps boolean formulas as reduced, ordered binary decision diagrams, so that equal formulas are
// equal numbers and a variable that makes no difference disappears.
package formula

import "slices"

// A Formula is a boolean function of numbered variables. It belongs to the [Table] that made it.
type Formula int32

// The formulas that have no variables.
const (
	False Formula = iota
	True
)

// A node chooses between two formulas. Higher variables are nearer the root, so that adding a condition on a new
// variable takes one step.
type node struct {
	variable  int32
	low, high Formula
}

// An operation is a conjunction of two formulas, the lower first, or a disjunction of them the other way round.
type operation struct{ a, b Formula }

// A Table holds formulas. It is not safe for concurrent use.
type Table struct {
	nodes   []node
	numbers map[node]Formula
	results map[operation]Formula
}

// NewTable returns a table that holds only [False] and [True].
func NewTable() *Table {
	const none = -1
	return &Table{
		nodes:   []node{False: {variable: none}, True: {variable: none}},
		numbers: map[node]Formula{},
		results: map[operation]Formula{},
	}
}

// Work is the number of steps that the table has taken, for its user to bound.
func (t *Table) Work() int { return len(t.results) }

// Given returns f with the further condition that a variable has a value.
func (t *Table) Given(f Formula, variable int, value bool) Formula {
	if value {
		return t.And(f, t.choose(node{int32(variable), False, True}))
	}
	return t.And(f, t.choose(node{int32(variable), True, False}))
}

// And returns the formula that holds when both a and b do.
func (t *Table) And(a, b Formula) Formula { return t.combine(False, a, b) }

// Or returns the formula that holds when a or b does.
func (t *Table) Or(a, b Formula) Formula { return t.combine(True, a, b) }

func (t *Table) combine(absorbing, a, b Formula) Formula {
	a, b = min(a, b), max(a, b)
	switch {
	case a == absorbing || b == absorbing:
		return absorbing
	case a == b || a <= True:
		return b
	}
	key := operation{a, b}
	if absorbing == True {
		key = operation{b, a}
	}
	result, done := t.results[key]
	if !done {
		top := max(t.nodes[a].variable, t.nodes[b].variable)
		x, y := t.split(a, top), t.split(b, top)
		result = t.choose(node{top, t.combine(absorbing, x.low, y.low), t.combine(absorbing, x.high, y.high)})
		t.results[key] = result
	}
	return result
}

func (t *Table) split(f Formula, variable int32) node {
	if n := t.nodes[f]; n.variable == variable {
		return n
	}
	return node{variable, f, f}
}

func (t *Table) choose(n node) Formula {
	if n.low == n.high {
		return n.low
	}
	f, known := t.numbers[n]
	if !known {
		f = Formula(len(t.nodes))
		t.nodes, t.numbers[n] = append(t.nodes, n), f
	}
	return f
}

// Variables returns those that f depends on, in rising order.
func (t *Table) Variables(f Formula) []int {
	var variables []int
	t.search(f, func(n node) []Formula {
		variables = append(variables, int(n.variable))
		return []Formula{n.low, n.high}
	})
	slices.Sort(variables)
	return slices.Compact(variables)
}

// Admits reports whether f can hold when some variables are fixed, as value says, and the others are free.
func (t *Table) Admits(f Formula, value func(variable int) (truth, fixed bool)) bool {
	return t.search(f, func(n node) []Formula {
		switch truth, fixed := value(int(n.variable)); {
		case !fixed:
			return []Formula{n.low, n.high}
		case truth:
			return []Formula{n.high}
		}
		return []Formula{n.low}
	})
}

// search visits once each node that next leads to, and reports whether it came to [True].
func (t *Table) search(root Formula, next func(node) []Formula) bool {
	seen := map[Formula]bool{}
	for work := []Formula{root}; len(work) > 0; {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		if f > True && !seen[f] {
			work = append(work, next(t.nodes[f])...)
		}
		seen[f] = true
	}
	return seen[True]
}

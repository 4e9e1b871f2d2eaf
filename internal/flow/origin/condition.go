package origin

import (
	"slices"

	"cllint/model"
)

// A Condition is a comparison that is known to hold. A constant operand is second.
type Condition struct {
	X        *model.Value
	Operator model.Operator
	Y        *model.Value
}

// Truth returns what the condition says of X as a boolean.
func (c Condition) Truth() model.Answer {
	n, isInt := c.Y.Int()
	switch {
	case !isInt || c.Operator != model.Equal && c.Operator != model.NotEqual:
		return model.Unknown
	case (n != 0) == (c.Operator == model.Equal):
		return model.Yes
	}
	return model.No
}

// IsNull reports whether the condition is that X is null.
func (c Condition) IsNull() bool { return c.Operator == model.Equal && c.Y.IsNull() }

// HoldsFor answers whether the condition is true when X is a given value. Only constants tell.
func (c Condition) HoldsFor(x *model.Value) model.Answer {
	if x.Op != model.Const || c.Y.Op != model.Const {
		return model.Unknown
	}
	return c.Operator.Compare(x.Constant, c.Y.Constant)
}

// NonNull returns the value that the condition shows not to be null, or nil.
func (c Condition) NonNull() *model.Value {
	switch {
	case c.Y.IsNull() && c.Operator == model.NotEqual:
		return c.X
	case c.X.Op == model.InstanceOf && c.Truth() == model.Yes,
		c.X.Calls("java.util.Objects", "nonNull") && c.Truth() == model.Yes,
		c.X.Calls("java.util.Objects", "isNull") && c.Truth() == model.No:
		return c.X.Args[0]
	}
	return nil
}

// A gate is a place that control passes: a block, or with to set, the edge between two.
type gate struct{ from, to *model.Block }

// Conditions returns what holds whenever v runs, by the branches of its own method.
func Conditions(v *model.Value) []Condition { return gate{from: v.Block}.conditions(maxFlags) }

// Conditions returns what holds at the places that the path has gone through.
func (p *Path) Conditions() []Condition {
	var all []Condition
	for hop := range p.Trail() {
		all = append(all, hop.gate.conditions(maxFlags)...)
	}
	return all
}

// Conditions returns what holds on the way to the use and when it runs.
func (u Use) Conditions() []Condition { return append(u.Path.Conditions(), Conditions(u.By)...) }

// IsNullChecked reports whether the object has passed a null check on the path.
func (p *Path) IsNullChecked() bool { return p.isNonNullBy(p.Conditions()) }

// IsNullChecked reports whether the object has passed a null check on its way to the use.
func (u Use) IsNullChecked() bool { return u.isNonNullBy(u.Conditions()) }

func (p *Path) isNonNullBy(conditions []Condition) bool {
	return slices.ContainsFunc(conditions, func(c Condition) bool { return c.NonNull() != nil && p.Carries(c.NonNull()) })
}

// Branch returns the condition under which a block goes on to a successor, if it has a choice.
func Branch(from, to *model.Block) (Condition, bool) {
	test := from.Last()
	if test.Op != model.If || from.Succs[0] == from.Succs[1] || !slices.Contains(from.Succs, to) {
		return Condition{}, false
	}
	if to == from.Succs[0] {
		return Condition{test.Args[0], test.Operator, test.Args[1]}, true
	}
	return Condition{test.Args[0], test.Operator.Negated(), test.Args[1]}, true
}

// IsGuarded reports whether v runs only under a condition that passes a test, or under one of several, as in "a || b",
// that all do.
func IsGuarded(v *model.Value, passes func(Condition) bool) bool {
	if slices.ContainsFunc(Conditions(v), passes) {
		return true
	}
	for join := v.Block; join != nil; join = join.Dominator() {
		isOtherWay := func(pred *model.Block) bool {
			to := join
			for len(pred.Values) == 1 && len(pred.Succs) == 1 && len(pred.Preds) == 1 {
				pred, to = pred.Preds[0], pred
			}
			c, found := Branch(pred, to)
			return !found || !passes(c)
		}
		if len(join.Preds) > 1 && !slices.ContainsFunc(join.Preds, isOtherWay) {
			return true
		}
	}
	return false
}

// maxFlags is how deep a boolean variable is traced to the tests that gave it its value.
const maxFlags = 2

func (g gate) conditions(depth int) []Condition {
	var all []Condition
	add := func(from, to *model.Block) {
		if c, found := Branch(from, to); found {
			all = append(append(all, c), c.implied(depth)...)
		}
	}
	if g.to != nil {
		add(g.from, g.to)
	}
	for block, from := g.from, g.from; block != nil; block = from {
		from = block.Dominator()
		otherWay := func(pred *model.Block) bool { return pred != from && !block.Dominates(pred) }
		if from != nil && len(from.Succs) > 1 && !slices.ContainsFunc(block.Preds, otherWay) {
			add(from, block)
		}
	}
	return all
}

// implied returns what follows from a test of a phi, if only one of its operands can pass.
func (c Condition) implied(depth int) []Condition {
	if c.X.Op != model.Phi || c.Y.Op != model.Const || depth == 0 {
		return nil
	}
	only := -1
	for i, arg := range c.X.Args {
		if c.HoldsFor(arg) == model.No {
			continue
		}
		if only >= 0 {
			return nil
		}
		only = i
	}
	if only < 0 {
		return nil
	}
	operand := Condition{c.X.Args[only], c.Operator, c.Y}
	all := gate{c.X.Block.Preds[only], c.X.Block}.conditions(depth - 1)
	return append(append(all, operand), operand.implied(depth-1)...)
}

// isContradicted reports whether the path comes by an edge on which another variable gets a value that fails a later test.
func (p *Path) isContradicted() bool {
	hops := slices.Collect(p.Trail())
	if !slices.ContainsFunc(hops, func(hop *Path) bool { return hop.gate.to != nil }) {
		return false
	}
	var later []Condition
	for _, hop := range slices.Backward(hops) {
		for i, c := range later {
			if c.X.Op != model.Phi || c.X.Block != hop.gate.to {
				continue
			}
			c.X = c.X.Args[slices.Index(hop.gate.to.Preds, hop.gate.from)]
			if later[i] = c; c.X.Op == model.New && c.IsNull() || c.HoldsFor(c.X) == model.No {
				return true
			}
		}
		later = append(later, hop.gate.conditions(0)...)
	}
	return false
}

// Involves reports whether a value that matches has a part in working out the path's value: as an operand,
// a source or a branch that chooses between sources, at any remove.
func (p *Path) Involves(matches func(*Path) bool) bool {
	seen := map[*model.Value]bool{}
	for work := []*Path{p}; len(work) > 0 && !p.Spent(); work = work[1:] {
		hop := work[0]
		if seen[hop.Value] {
			continue
		}
		seen[hop.Value] = true
		if matches(hop) {
			return true
		}
		earlier, _ := hop.back()
		for _, next := range earlier { // before the operands, since these know the edge that they come by
			work = append(work, next)
			if len(earlier) > 1 && (next.Op == model.Const || IsEnumConstant(next.Value)) {
				work = append(work, next.choosers()...)
			}
		}
		for _, arg := range hop.Args {
			work = append(work, hop.To(arg))
		}
	}
	return false
}

// choosers returns the values whose tests lead to the last step of the path.
func (p *Path) choosers() []*Path {
	var tested []*Path
	for _, c := range p.gate.conditions(0) {
		tested = append(tested, p.To(c.X), p.To(c.Y))
	}
	return tested
}

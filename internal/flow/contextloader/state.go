package contextloader

import (
	"encoding/binary"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// A state is what one path knows at a point. States are values: a change makes a copy.
type state struct {
	block *model.Block
	// set is the change that has not been undone, or nil, and current the loader that the thread has since.
	set, current *model.Value
	worked       bool // since the last set
	unlikely     bool // the path needs an exception from a call that shows no sign of throwing
	// What may explain a leak: a later set, a test that skipped the restore, and the call that threw.
	second, skip, thrown *model.Value

	bindings []binding          // sorted by name
	facts    []origin.Condition // sorted by X
}

// A binding gives the value of a phi on the path, or of a read of the context loader: itself if it is the old one.
type binding struct{ name, value *model.Value }

func (s state) restored() state {
	return state{block: s.block, bindings: s.bindings, facts: s.facts}
}

func (s state) changed(set, loader *model.Value) state {
	if s.set == nil {
		s.set = set
	} else if s.worked && set != s.set {
		s.second = set
	}
	s.current, s.worked = loader, false
	return s
}

func (s state) skipped(test *model.Value) state {
	s.skip = test
	return s
}

func (s state) throwing(call *model.Value, unlikely bool) state {
	if s.set != nil && (unlikely || !s.unlikely) {
		s.thrown, s.unlikely = call, unlikely
	}
	return s
}

func (s state) bound(name *model.Value) *model.Value {
	if i := slices.IndexFunc(s.bindings, func(b binding) bool { return b.name == name }); i >= 0 {
		return s.bindings[i].value
	}
	return nil
}

func (s state) bind(name, value *model.Value) state {
	i, found := slices.BinarySearchFunc(s.bindings, name, func(b binding, v *model.Value) int { return b.name.ID - v.ID })
	rest := s.bindings[i:]
	if found {
		rest = rest[1:]
	}
	s.bindings = slices.Concat(s.bindings[:i], []binding{{name, value}}, rest)
	return s
}

// resolve returns what a value is on this path.
func (s state) resolve(v *model.Value) *model.Value {
	if value := s.bound(v.Uncast()); value != nil {
		return value
	}
	return v.Uncast()
}

// appendKey leaves out what only explains a leak, so that paths which differ in no more than that are followed once.
func (s state) appendKey(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(s.block.Index))
	add := func(values ...*model.Value) {
		for _, v := range values {
			id := 0
			if v != nil {
				id = v.ID + 1
			}
			key = binary.AppendUvarint(key, uint64(id))
		}
	}
	if add(s.set, s.current, s.skip); s.worked {
		add(s.set)
	}
	if s.unlikely {
		key = append(key, '?')
	}
	for _, b := range s.bindings {
		add(b.name, b.value)
	}
	for _, fact := range s.facts {
		key = append(key, fact.Operator...)
		add(fact.X, fact.Y)
	}
	return key
}

// enter queues the block that a path goes on to.
func (w *walk) enter(s state, block *model.Block) {
	before, edge := s, slices.Index(block.Preds, s.block)
	for _, phi := range block.Values {
		if phi.Op != model.Phi {
			break
		}
		if w.tracked[phi] {
			s = s.bind(phi, before.resolve(phi.Args[edge]))
		}
	}
	if block.Index <= s.block.Index { // a new round of a loop works out its values afresh
		s.facts = slices.DeleteFunc(slices.Clone(s.facts), func(c origin.Condition) bool {
			return block.Dominates(c.X.Block) && c.X.Op != model.GetField
		})
	}
	s.block = block
	if key := s.appendKey(make([]byte, 0, 64)); !w.seen[string(key)] {
		w.seen[string(key)] = true
		w.pending = append(w.pending, s)
	}
}

// branch returns what a path knows if it goes on to next, and whether it can.
func (w *walk) branch(s state, next *model.Block) (taken state, feasible bool) {
	written, found := origin.Branch(s.block, next)
	if !found {
		return s, true
	}
	c := s.normal(written)
	holds := w.decide(s, c)
	switch holds {
	case model.No:
		return s, false
	case model.Unknown:
		if slices.ContainsFunc(w.deciding, func(d origin.Condition) bool { return sameOperands(d, written) || sameOperands(s.normal(d), c) }) {
			i, _ := slices.BinarySearchFunc(s.facts, c, func(a, b origin.Condition) int { return a.X.ID - b.X.ID })
			s.facts = slices.Insert(slices.Clone(s.facts), i, c)
		}
	}
	switch {
	case s.set == nil:
	case holds == model.Unknown && !c.Y.IsNull() && w.mayMirrorSet(s, c, next):
		return s.restored(), true
	case c.Operator != model.Equal:
	case w.isOriginal(s, c.X) && origin.Same(c.Y, s.current), w.isOriginal(s, c.Y) && origin.Same(c.X, s.current):
		return s.restored(), true
	case w.isOriginal(s, c.X) && c.Y.IsNull() && s.worked:
		return s.skipped(s.block.Last()), true
	}
	return s, true
}

// normal resolves the operands of a condition, and reads equals() as ==.
func (s state) normal(c origin.Condition) origin.Condition {
	c.X, c.Y = s.resolve(c.X), s.resolve(c.Y)
	if c.X.Op != model.Call || c.X.Callee.Name != "equals" || len(c.X.Args) != 2 || c.Truth() == model.Unknown {
		return c
	}
	equality := origin.Condition{X: s.resolve(c.X.Args[0]), Operator: model.Equal, Y: s.resolve(c.X.Args[1])}
	if c.Truth() == model.No {
		equality.Operator = model.NotEqual
	}
	return equality
}

func sameOperands(a, b origin.Condition) bool {
	return origin.Same(a.X, b.X) && origin.Same(a.Y, b.Y) || origin.Same(a.X, b.Y) && origin.Same(a.Y, b.X)
}

// decide answers whether a condition holds, by its operands or by what the path has tested before.
func (w *walk) decide(s state, c origin.Condition) model.Answer {
	switch {
	case c.X.Op == model.Const && c.Y.Op == model.Const:
		return c.Operator.Compare(c.X.Constant, c.Y.Constant)
	case c.X == c.Y:
		return c.Operator.OfEqual()
	case origin.IsEnumConstant(c.X) && origin.IsEnumConstant(c.Y):
		if origin.Same(c.X, c.Y) {
			return c.Operator.OfEqual()
		}
		return c.Operator.OfDistinct()
	case c.Y.IsNull() && (isNeverNull(c.X) || w.events[c.X].role == opener):
		return c.Operator.OfDistinct()
	}
	for _, fact := range s.facts {
		if !sameOperands(fact, c) {
			continue
		}
		if !origin.Same(fact.X, c.X) {
			fact.Operator = fact.Operator.Swapped()
		}
		switch c.Operator {
		case fact.Operator:
			return model.Yes
		case fact.Operator.Negated():
			return model.No
		}
	}
	return model.Unknown
}

func isNeverNull(v *model.Value) bool {
	return v.Op == model.New || v.Calls(api.Thread, "currentThread") ||
		v.Calls("java.lang.reflect.Constructor", "newInstance") || v.Calls(model.JavaClass, "newInstance")
}

package loadpath

import (
	"slices"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// An activation follows the paths through one run of one method.
type activation struct {
	*walker
	*layout
	frame    *Frame
	scope    scope
	arrivals []stateSet // by block
	restart  int        // the first block that a loop has come back to, or 0
	returned stateSet   // with the result as the only value
	thrown   []escape
	given    []value // the memory of operands
	// latest gives, by ID, what a value was last bound to. Most states bind it to the same, and share that.
	latest []*value
}

// An escape is an exception that leaves a method, and the states in which it does.
type escape struct {
	exception value
	states    stateSet
}

// run follows a method's body from a call, and returns the ways in which it ends.
func (w *walker) run(body *model.Body, frame *Frame, c *call) []outcome {
	defer w.locals.release(w.locals)
	a := &activation{walker: w, layout: w.layoutOf(body), frame: frame, scope: c.scope, arrivals: w.sets.take(len(body.Blocks)), latest: w.pointers.take(body.Size)}
	clear(a.arrivals)
	clear(a.latest)
	start := state{path: c.path}
	if a.waits {
		start.facts |= UnseenLock
	}
	for i, param := range body.Params[:min(len(body.Params), len(c.args))] {
		a.set(&start, param.ID, c.args[i])
	}
	w.add(&a.arrivals[0], &start)
	for i := 0; i < len(body.Blocks) && !w.isOver(); i++ {
		a.follow(body.Blocks[i])
		if a.restart > 0 && i >= a.loopEnd[a.restart] {
			i, a.restart = a.restart-1, 0
		}
	}
	for _, states := range a.arrivals {
		a.recycle(states)
	}
	return a.outcomes()
}

func (a *activation) outcomes() []outcome {
	count := len(a.returned)
	for _, t := range a.thrown {
		count += len(t.states)
	}
	all := make([]outcome, 0, count)
	for _, s := range a.returned {
		all = append(all, s.returning(s.get(0)))
	}
	a.recycle(a.returned)
	for _, t := range a.thrown {
		for _, s := range t.states {
			all = append(all, outcome{s.path, t.exception, true})
		}
		a.recycle(t.states)
	}
	return all
}

// follow takes the states that are new to a block through it.
func (a *activation) follow(block *model.Block) {
	a.steps++
	states := a.take(block)
	for _, v := range block.Values {
		if len(states) == 0 || a.isOver() {
			break
		}
		switch a.steps += len(states); {
		case a.alias[v.ID] != v || isGiven(v):
		case v.Op == model.Call || v.Op == model.New:
			next := a.callFrom(states, v)
			a.recycle(states)
			states = next
		default:
			for i := range states {
				a.execute(&states[i].state, v)
			}
		}
	}
	a.recycle(states)
}

// take returns the states that have yet to go through a block. Only where paths meet are the others remembered.
func (a *activation) take(block *model.Block) (states stateSet) {
	arrivals := a.arrivals[block.Index]
	if len(block.Preds) <= 1 {
		a.arrivals[block.Index] = nil
		return arrivals
	}
	for i := range arrivals {
		if arrivals[i].pending {
			arrivals[i].pending = false
			states = a.extend(states, arrivals[i])
		}
	}
	return states
}

// isGiven reports whether a value is known before its place in the block is reached.
func isGiven(v *model.Value) bool {
	switch v.Op {
	case model.Const, model.ClassLiteral, model.This, model.Param, model.Phi, model.Caught:
		return true
	}
	return false
}

func (a *activation) site(v *model.Value) Site { return Site{v, a.frame} }

func (a *activation) valueOf(s *state, v *model.Value) value {
	v = a.alias[v.ID]
	switch {
	case v.Op == model.ClassLiteral:
		return value{shape: classLiteral, null: model.No, class: v.Subject, origin: a.site(v)}
	case v.IsNull() && s.cause == stopped:
		return nullFrom(a.site(v)).marked(guard)
	case v.IsNull():
		return nullFrom(a.site(v))
	case v.Op == model.Const:
		return constantOf(v.Constant)
	}
	return s.get(v.ID)
}

// operands returns the values of an instruction's Args. They are good until it is called again.
func (a *activation) operands(s *state, v *model.Value) []value {
	if len(a.given) < len(v.Args) {
		a.given = a.values.take(len(v.Args))
	}
	for i, arg := range v.Args {
		a.given[i] = a.valueOf(s, arg)
	}
	return slices.Clip(a.given[:len(v.Args)])
}

func (a *activation) execute(s *state, v *model.Value) {
	switch v.Op {
	case model.SetElement:
		if element := a.valueOf(s, v.Args[2]); isFromName(element) {
			a.refine(s, v.Args[0], derived([]value{element}, wholeName))
		} else if element.role == Context {
			a.refine(s, v.Args[0], nonNull.marked(withContext))
		}
	case model.GetField:
		a.set(s, v.ID, a.load(s, v))
	case model.SetField:
		if v.Field.Static || a.valueOf(s, v.Args[0]).has(held) {
			s.path = s.changingState()
		}
	case model.Closure:
		a.set(s, v.ID, a.evaluate(a.site(v), a.operands(s, v)))
		a.shareName(s, v)
	case model.MonitorEnter:
		s.path = a.acquire(s.path, a.valueOf(s, v.Args[0]), a.site(v), false)
	case model.MonitorExit:
		s.path = a.release(s.path, func(lock *Lock) bool { return !lock.explicit })
	case model.Goto:
		a.jump(s, v.Block, v.Block.Succs[0], value{})
	case model.If:
		a.branch(s, v)
	case model.Return:
		a.leave(s, v)
	case model.Throw:
		a.raise(s, v, a.thrownBy(s, v))
	default:
		a.set(s, v.ID, a.evaluate(a.site(v), a.operands(s, v)))
	}
}

// changingState notes a write. After a branch on such state, that is how a re-entry guard looks.
func (p path) changingState() path {
	if p.facts.Has(consulted) {
		p.facts ^= consulted
		return p.with(Guarded)
	}
	return p
}

// load reads a field. One that holds a class and can change is the loader's record of what it has defined.
func (a *activation) load(s *state, v *model.Value) value {
	owner := value{marks: held}
	if !v.Field.Static {
		owner = a.valueOf(s, v.Args[0])
	}
	content := a.read(owner, v)
	if content.field != nil && content.field.Flags.Has(model.Enum) && len(a.deciding(s.names)) > 0 {
		content.name = partOfName // a test of the name has chosen this constant
	}
	if !content.has(mutable) {
		return content
	}
	if v.Type == model.JavaClass {
		s.path = s.checking(a.site(v))
		return value{marks: cached}
	}
	if v.Type.IsPrimitive() && a.assigns(v.Field.Name) {
		content.marks |= guard | claim
	}
	return content
}

func (a *activation) callFrom(states stateSet, v *model.Value) stateSet {
	var next stateSet
	inner := a.scope.around(v)
	for i := range states {
		s := &states[i].state
		c := &call{Value: v, site: a.site(v), args: a.operands(s, v), path: s.path, scope: inner}
		a.noteContents(s, c)
		inUse := len(a.passing)
		for _, o := range a.call(c) {
			if o.thrown {
				a.raise(&state{path: o.path, env: s.env}, v, o.value)
				continue
			}
			after := state{o.path, a.live(s.env, v.ID+1), s.entering}
			if a.lastUse[v.ID] > v.ID {
				a.set(&after, v.ID, o.value)
			}
			a.add(&next, &after)
		}
		a.passing = a.passing[:inUse]
	}
	return next
}

// noteContents sees that a StringBuilder is given the name, and whether a new collection has the context loader.
func (a *activation) noteContents(s *state, c *call) {
	if !c.hasReceiver() {
		return
	}
	switch given := c.args[len(c.args)-1]; {
	case c.named("append", "insert") && isFromName(given):
		a.refine(s, origin.BuilderOf(c.Args[0]), derived(c.args, wholeName))
	case given.role == Context && c.Args[0].Op == model.New && c.Calls(collectionType, "add"):
		a.refine(s, c.Args[0], c.args[0].marked(withContext))
	case c.args[0].has(withContext) && c.named("remove", "removeIf", "removeAll", "clear"):
		a.refine(s, c.Args[0], c.args[0].without(withContext))
	}
}

// shareName notes that a closure which knows the name may leave an answer in an array or a holder that it captures.
func (a *activation) shareName(s *state, closure *model.Value) {
	if !s.get(closure.ID).carries(isFromName) {
		return
	}
	for _, captured := range closure.Args {
		if captured.Op == model.NewArray || captured.Op == model.New && captured.Callee.Owner.Package() == atomicPackage {
			a.refine(s, captured, value{null: model.No, name: partOfName})
		}
	}
}

// jump takes a state along an edge. The exception is for the edge to a handler.
func (a *activation) jump(s *state, from, to *model.Block, thrown value) {
	next := state{s.path, a.live(s.env, to.Values[0].ID), s.entering}
	again := to.Index <= from.Index
	if again {
		next.entering = nil
	} else if a.loopEnd[to.Index] >= to.Index {
		next.entering = to
	}
	for _, v := range to.Values {
		if v.Op == model.Caught {
			a.set(&next, v.ID, thrown)
		}
		if v.Op != model.Phi {
			break
		}
		a.set(&next, v.ID, a.valueOf(s, v.Args[slices.Index(to.Preds, from)]))
	}
	if a.merge(&a.arrivals[to.Index], &next, again) && again && (a.restart == 0 || to.Index < a.restart) {
		a.restart = to.Index
	}
}

func (a *activation) leave(s *state, v *model.Value) {
	end := state{path: s.path}
	if len(v.Args) > 0 {
		result := a.valueOf(s, v.Args[0])
		method := a.frame.Method
		if result.null == model.Yes && result.exit.In == nil && (IsLoadClass(method) || isFindClass(method)) {
			result.exit = a.site(v)
		}
		a.set(&end, 0, result)
	}
	a.add(&a.returned, &end)
}

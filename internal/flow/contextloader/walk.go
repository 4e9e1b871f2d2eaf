package contextloader

import (
	"errors"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// maxStates bounds the walk of one method.
const maxStates = 50000

var errTooManyPaths = errors.New("it has too many paths to follow the context loader along")

// A walk follows every path of one method.
type walk struct {
	analysis  *analysis
	method    *model.Method
	events    map[*model.Value]summary
	order     []*model.Value // the keys of events
	reads     map[*model.Value]bool
	tracked   map[*model.Value]bool // the phis whose operand a path remembers
	deciding  []origin.Condition    // the tests whose outcome it remembers
	guarded   bool                  // some event is in a handler
	inFinally []*model.Value        // the events in a finally block
	failing   map[*model.Value]bool
	preceding map[[2]*model.Value]bool
	seen      map[string]bool
	pending   []state
	// assumesWorst takes every call to throw, unless its name alone says that it does not.
	assumesWorst bool

	finished                       bool
	leak                           *Leak
	onReturn, onThrow              bool
	works, restores, opens, closes bool
	leftOver                       []*model.Value // the reads of the old loader, where some path ends without putting it back
}

func (a *analysis) newWalk(method *model.Method, events map[*model.Value]summary) *walk {
	w := &walk{
		analysis: a, method: method, events: events,
		reads: map[*model.Value]bool{}, tracked: map[*model.Value]bool{}, failing: map[*model.Value]bool{},
		preceding: map[[2]*model.Value]bool{},
	}
	for v := range method.Body().Values() {
		event, found := events[v]
		if !found {
			if readsLoader(v) {
				w.reads[v] = true
			}
			continue
		}
		w.order = append(w.order, v)
		w.guarded = w.guarded || origin.IsInHandler(v)
		if isInFinally(v) {
			w.inFinally = append(w.inFinally, v)
		}
		w.track(event.loader)
		for _, c := range decidingTests(v) {
			w.deciding = append(w.deciding, c)
			w.track(c.X)
			w.track(c.Y)
		}
	}
	return w
}

// decidingTests returns the tests that may decide whether v runs: those on every path to it, and those shortly
// before it that the method makes more than once, as in the two halves of "if (a || b)".
func decidingTests(v *model.Value) []origin.Condition {
	const near = 12
	tests := origin.Conditions(v)
	blocks := []*model.Block{v.Block}
	for i := 0; i < min(len(blocks), near); i++ {
		for _, pred := range blocks[i].Preds {
			if !slices.Contains(pred.Succs, blocks[i]) || slices.Contains(blocks, pred) {
				continue
			}
			blocks = append(blocks, pred)
			if c, found := origin.Branch(pred, blocks[i]); found && (c.X.Op == model.Phi || isRepeated(c, pred.Last())) {
				tests = append(tests, c)
			}
		}
	}
	return tests
}

func isRepeated(c origin.Condition, test *model.Value) bool {
	return origin.InMethod(test.Method(), func(other *model.Value) bool {
		return other.Op == model.If && other != test && sameOperands(c, origin.Condition{X: other.Args[0], Y: other.Args[1]})
	})
}

// hasFinally reports whether a finally block that sets the loader can run after a set.
func (w *walk) hasFinally(set *model.Value) bool {
	return set != nil && slices.ContainsFunc(w.inFinally, func(restore *model.Value) bool { return w.precedes(set, restore) })
}

// precedes is [origin.Precedes], which path after path asks of the same instructions.
func (w *walk) precedes(a, b *model.Value) bool {
	answer, known := w.preceding[[2]*model.Value{a, b}]
	if !known {
		answer = origin.Precedes(a, b)
		w.preceding[[2]*model.Value{a, b}] = answer
	}
	return answer
}

// leadsToRestore reports whether an exception from a call can come to another event than the set.
func (w *walk) leadsToRestore(call, set *model.Value) bool {
	return slices.ContainsFunc(call.Handlers(), func(handler model.Handler) bool {
		return slices.ContainsFunc(w.order, func(v *model.Value) bool { return v != set && w.precedes(handler.Block.Values[0], v) })
	})
}

// isInFinally reports whether v is in the copy of a finally block that an exception runs.
func isInFinally(v *model.Value) bool {
	takesAny := func(handler model.Handler) bool { return handler.Type == "" && handler.Block.Dominates(v.Block) }
	return slices.ContainsFunc(v.Block.Body.Blocks, func(block *model.Block) bool { return slices.ContainsFunc(block.Handlers, takesAny) })
}

func (w *walk) track(v *model.Value) {
	if v == nil {
		return
	}
	if v = v.Uncast(); v.Op == model.Phi && !w.tracked[v] {
		w.tracked[v] = true
		for _, arg := range v.Args {
			w.track(arg)
		}
	}
}

func (w *walk) run() {
	w.seen, w.pending = map[string]bool{}, []state{{block: w.method.Body().Blocks[0]}}
	defer func() { w.seen, w.pending = nil, nil }()
	for round := []state(nil); len(w.pending) > 0; {
		round, w.pending = w.pending, round[:0]
		for _, s := range round {
			if len(w.seen) > maxStates {
				w.method.Class.Program.SkipMethod(w.method, errTooManyPaths)
				return
			}
			w.runBlock(s)
		}
	}
	w.finished = true
}

func (w *walk) runBlock(s state) {
	for _, v := range s.block.Values {
		event, isEvent := w.events[v]
		switch {
		case isEvent:
			s = w.apply(s, v, event)
		case w.reads[v]:
			s = w.read(s, v)
		case v.Op == model.Call || v.Op == model.New:
			if v.Calls("java.lang.System", "exit") || v.Calls("java.lang.Runtime", "exit", "halt") {
				return
			}
			s = w.call(s, v)
		case v.Op == model.Throw:
			w.throw(s, v)
		case v.Op == model.Return:
			w.exit(s, v, Returned)
		}
	}
	for _, next := range s.block.Succs {
		if taken, feasible := w.branch(s, next); feasible {
			w.enter(taken, next)
		}
	}
}

// read notes whether v gets the old loader.
func (w *walk) read(s state, v *model.Value) state {
	if s.set != nil {
		return s.bind(v, s.current)
	}
	return s.bind(v, v)
}

// apply changes the state by an event.
func (w *walk) apply(s state, v *model.Value, event summary) state {
	var loader *model.Value
	if event.loader != nil {
		loader = s.resolve(event.loader)
	}
	switch {
	case event.role == closer:
		w.closes, w.restores = w.closes || s.set == nil, w.restores || s.set != nil
		return s.restored()
	case loader != nil && (w.isOld(s, loader) || loader.IsNull() && w.wasNull(s)):
		w.restores = w.restores || s.set != nil
		if event.skipsNull && s.set != nil {
			return s.skipped(v)
		}
		return s.restored()
	case loader != nil && event.skipsNull && loader.IsNull():
		return s
	case event.role == worker:
		w.works = true
		if event.onThrow {
			w.throw(s.changed(event.leak.Set, v).throwing(event.leak.Exit, false), v)
		}
		if !event.onReturn {
			return w.call(s, v)
		}
		return s.changed(event.leak.Set, v)
	case event.role == swap:
		s = w.read(s, v)
	case event.role == opener:
		w.opens = true
	}
	if loader == nil {
		loader = v
	}
	return s.changed(v, loader)
}

// isOld reports whether a loader that is being set is the one that the thread had. One that is set in a handler too
// is taken for it if it may be so for all that is in view.
func (w *walk) isOld(s state, loader *model.Value) bool {
	if w.isOriginal(s, loader) || w.isParentOfChild(s, loader) {
		return true
	}
	isPutBack := func(v *model.Value) bool {
		return origin.IsInHandler(v) && w.events[v].loader != nil && origin.Same(s.resolve(w.events[v].loader), loader)
	}
	if !slices.ContainsFunc(w.order, isPutBack) {
		return false
	}
	return s.set == nil || !w.reads[loader] && origin.Of(loader).May(func(v *model.Value) bool {
		return api.IsContextLoader(v) || isNamedOld(v) || v.Op == model.Call && !isInView(v)
	})
}

// wasNull reports whether the loader was set only because the thread had none.
func (w *walk) wasNull(s state) bool {
	return s.set != nil && slices.ContainsFunc(origin.Conditions(s.set), func(c origin.Condition) bool {
		return c.IsNull() && w.isOriginal(s, c.X)
	})
}

// isParentOfChild reports whether a loader is the parent of one that the method made with the old loader as its parent.
func (w *walk) isParentOfChild(s state, loader *model.Value) bool {
	if !loader.Calls(model.ClassLoader, "getParent") || loader.Receiver().Uncast().Op != model.New {
		return false
	}
	parents := api.Parents(origin.Of(loader.Receiver().Uncast()))
	return len(parents) > 0 && !slices.ContainsFunc(parents, func(parent *origin.Path) bool {
		return !slices.ContainsFunc(parent.Find(api.IsContextLoader), func(read *origin.Path) bool { return w.isOriginal(s, read.Value) })
	})
}

// isInView reports whether it is known what a call does.
func isInView(call *model.Value) bool {
	callee, _ := origin.Callee(call)
	return callee != nil || api.IsStandard(call)
}

// isOriginal reports whether a value was the context loader before the method changed it.
func (w *walk) isOriginal(s state, v *model.Value) bool {
	return (w.reads[v] || w.events[v].role == swap) && s.bound(v) == v
}

// call follows a call that is not an event.
func (w *walk) call(s state, v *model.Value) state {
	if s.set != nil && w.handsOver(s, v) {
		return s.restored()
	}
	if s.set != nil && w.assumesWorst {
		if !isKnownHarmless(v) {
			w.throw(s, v)
		}
		return s
	}
	if s.set != nil && !s.worked && !isHarmless(v, false) {
		w.works, s.worked = true, true
	}
	if len(v.Handlers()) > 0 && s.set == nil || s.set != nil && w.mayFail(v) {
		failed := s // the exception that skips the restore is the first that cannot lead to it
		if covered := w.hasFinally(s.set); s.thrown == nil || covered && w.leadsToRestore(s.thrown, s.set) {
			failed = s.throwing(v, covered && !isLikelyToThrow(v))
		}
		w.throw(failed, v)
	}
	return s
}

// mayFail reports whether an exception is to be expected of a call.
func (w *walk) mayFail(call *model.Value) bool {
	fails, known := w.failing[call]
	if !known {
		fails = !isHarmless(call, w.guarded) && !catchesAll(call)
		w.failing[call] = fails
	}
	return fails
}

func (w *walk) isGivenOld(s state, call *model.Value) bool {
	return slices.ContainsFunc(call.Arguments(), func(arg *model.Value) bool { return w.isOriginal(s, s.resolve(arg)) })
}

// handsOver reports whether a call gives the old loader to code that may put it back in a way that is not followed.
func (w *walk) handsOver(s state, call *model.Value) bool {
	if !w.isGivenOld(s, call) || api.IsLogging(call) {
		return false
	}
	if callee, _ := origin.Callee(call); callee != nil {
		return slices.ContainsFunc(origin.Reach(callee), api.SetsContextLoader)
	}
	return api.SetsContextLoader(call) || call.Op == model.Call && !api.IsStandard(call)
}

// throw follows an exception of any type from v.
func (w *walk) throw(s state, v *model.Value) {
	for _, handler := range v.Handlers() {
		caught := s
		caught.unlikely = s.unlikely && !expects(handler, v)
		w.enter(caught, handler.Block)
		if handler.Type == "" || handler.Type == model.Throwable {
			return
		}
		if handler.Type == "java.lang.Exception" && v == s.thrown {
			s = s.throwing(v, true) // only an Error goes further
		}
	}
	w.exit(s, v, Thrown)
}

// exit notes how the method ends on one path.
func (w *walk) exit(s state, at *model.Value, cause Cause) {
	if s.set == nil {
		return
	}
	for _, b := range s.bindings {
		if w.isOriginal(s, b.name) && !slices.Contains(w.leftOver, b.name) {
			w.leftOver = append(w.leftOver, b.name)
		}
	}
	w.onReturn, w.onThrow = w.onReturn || cause == Returned, w.onThrow || cause == Thrown
	switch {
	case s.skip != nil:
		cause, at = WasNull, s.skip
	case s.second != nil && !s.worked && cause == Returned:
		cause, at = Replaced, s.second
	case s.unlikely:
		cause, at = Gap, s.thrown
	case s.thrown != nil:
		cause, at = Thrown, s.thrown
	}
	if w.leak == nil || cause > w.leak.Cause {
		w.leak = &Leak{Cause: cause, Set: s.set, Exit: at}
	}
}

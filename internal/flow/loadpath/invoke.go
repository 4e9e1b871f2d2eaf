package loadpath

import (
	"slices"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// A summary is what one run of a method does. Its formulas start from True, so it serves for any names.
type summary struct {
	outcomes []outcome
	events   []occurrence
	index    map[*Event]int // into events
}

// An occurrence is an event with the names for which it happens.
type occurrence struct {
	event *Event
	names formula.Formula
}

type summaryKey struct {
	call   *model.Value
	method *model.Method
	args   *list
	path   path
	scope  scope
}

type activeCall struct {
	frame *Frame
	args  *list
}

func (a activeCall) isLoadClass() bool { return IsLoadClass(a.frame.Method) }

// invoke runs a method that has been chosen.
func (w *walker) invoke(method *model.Method, c *call) []outcome {
	if method.Class.IsJDK() && !IsLoadClass(method) {
		return w.loaderMethod(method, c)
	}
	if len(w.running) >= maxDepth || !method.Class.IsJDK() && method.Body() == nil {
		return w.unseen(c, method)
	}
	inner := c.with(relevant(method.Body(), c.args)...)
	inner.path.names = formula.True
	args := w.listOf(inner.args...)
	for i, active := range w.running {
		switch {
		case active.frame.Method != method:
		case active.args == args:
			return w.reenter(c, method, w.running[i:])
		case !isFindClass(method) && !slices.ContainsFunc(w.running[i:], activeCall.isLoadClass) && !differInFlag(active.args, args):
			return w.unseen(c, method)
		}
	}
	key := summaryKey{c.Value, method, args, inner.path.unexplained(), c.scope}
	result := w.summaries[key]
	if result == nil {
		result = w.summarize(activeCall{intern(w.frames, Frame{method, c.site}), args}, inner)
		w.summaries[key] = result
	}
	return w.replay(result, c.path.names)
}

// relevant drops what is known of an argument where that is only whether it is null, and the method does not ask.
func relevant(body *model.Body, args []value) []value {
	if body == nil {
		return args
	}
	args = slices.Clone(args)
	for i, param := range body.Params[:min(len(args), len(body.Params))] {
		arg := args[i]
		if arg.shape == unknown && !arg.has(lookedUp) && !isAskedAgain(param, nil) {
			args[i].null, args[i].origin = model.Unknown, Site{}
		}
	}
	return args
}

func (w *walker) summarize(active activeCall, c *call) *summary {
	frame, method := active.frame, active.frame.Method
	if IsLoadClass(method) || isFindClass(method) {
		c.scope.lookup = frame
	}
	if !method.Class.IsJDK() && !w.isOwn(method.Class) {
		c.scope.foreign++
	}
	result, outer := &summary{}, w.current
	w.running, w.current = append(w.running, active), result
	if method.Class.IsJDK() {
		c.Value, c.site = nil, Site{In: frame}
		result.outcomes = slices.Clone(w.jdkLoadClass(method, c))
	} else {
		result.outcomes = w.run(method.Body(), frame, c)
	}
	w.running, w.current = w.running[:len(w.running)-1], outer

	if method.Result() == model.String {
		blurRenaming(result.outcomes)
	}
	for i, o := range result.outcomes {
		if isFindClass(method) && (o.thrown || o.value.null == model.Yes) {
			result.outcomes[i].facts |= AfterLookup
		} else if !o.thrown && method.Is("getClassLoadingLock", model.String) {
			result.outcomes[i].value.marks |= loadingLock
		}
	}
	return result
}

// replay makes a summary's events happen for some names, and returns its outcomes for them.
func (w *walker) replay(s *summary, names formula.Formula) []outcome {
	w.steps += (len(s.events) + len(s.outcomes)) / 4
	for _, o := range s.events {
		w.happen(o.event, w.both(names, o.names))
	}
	outcomes := w.roomFor(len(s.outcomes))
	for _, o := range s.outcomes {
		if o.names = w.both(names, o.names); o.names != formula.False {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// happen adds an event to the summary of the running method.
func (w *walker) happen(e *Event, names formula.Formula) {
	s := w.current
	switch i, known := s.index[e]; {
	case names == formula.False:
	case known:
		s.events[i].names = w.either(s.events[i].names, names)
	default:
		if s.index == nil {
			s.index = map[*Event]int{}
		}
		s.index[e], s.events = len(s.events), append(s.events, occurrence{e, names})
	}
}

// blurRenaming takes the results of a helper that changes some names for other names, since its callers know which
// it changes by tests that the walk cannot match with its own.
func blurRenaming(outcomes []outcome) {
	if slices.ContainsFunc(outcomes, func(o outcome) bool { return !o.thrown && o.value.name != theName }) {
		for i := range outcomes {
			outcomes[i].value.name = min(outcomes[i].value.name, wholeName)
		}
	}
}

// differInFlag reports whether a recursive call passes another boolean, which may well end the recursion.
func differInFlag(a, b *list) bool {
	for ; a != nil && b != nil; a, b = a.rest, b.rest {
		if a.first != b.first && (b.first == boolean(true) || b.first == boolean(false)) {
			return true
		}
	}
	return false
}

// reenter ends a path that calls a running method with the same arguments. The cycle starts with that method.
func (w *walker) reenter(c *call, method *model.Method, cycle []activeCall) []outcome {
	isLookup := IsLoadClass(method) || isFindClass(method)
	switch {
	case c.path.facts.Has(defined):
		return c.returns(nonNull.marked(cached))
	case !isLookup && !slices.ContainsFunc(cycle, activeCall.isLoadClass):
		return w.unseen(c, method)
	case c.path.facts.Has(Guarded | arrayName):
		return []outcome{c.path.uncaused().throwing(classNotFound), c.path.uncaused().returning(nonNull)}
	}
	// The call at fault is the one that goes back to loadClass, if any does.
	at := c.site
	if i := slices.IndexFunc(cycle, activeCall.isLoadClass); i > 0 {
		at = cycle[i].frame.From
	}
	if c.arg(1).name == theName || !isLookup {
		w.record(c.path, happening{Kind: Reentry, Site: at})
	}
	return nil
}

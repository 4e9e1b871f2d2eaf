package bytecode

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"cllint/model"
)

// ErrDynamic is the error for a Groovy method whose calls are chosen at run time, so that none can be seen.
var ErrDynamic = errors.New("it is dynamic Groovy, whose calls cannot be seen")

// A lowering turns the code of one method into a body. It runs the operand stack symbolically; where paths join,
// the stack passes through variables as the locals do.
type lowering struct {
	*model.Builder
	method  *method
	catches []catch
	survey
	starts map[place]int // into work
	work   []start
	spent  int

	at    place          // where the current block started
	stack []*model.Value // a long or double fills two slots
	err   error

	// The handlers in the builder are right for this range of the code.
	guardedFrom, guardedTo int
}

// A place is a point in the code. Code that a jsr leads to is copied for each caller, so it has several.
type place struct {
	pc       int
	within   *subroutine
	handling bool
}

// A subroutine is one call of a finally block in old code.
type subroutine struct {
	entry, returnTo int
	caller          *subroutine
}

// A start is a block that has been jumped to.
type start struct {
	place
	block  *model.Block
	depth  int        // of the stack
	caught model.Type // for a handler
}

// A catch is a row of the exception table.
type catch struct{ from, to, handler, class int }

// firstStackVariable comes after every local.
const firstStackVariable = 1 << 16

func (o outline) handlers(yield func(catch) bool) {
	r := o.codeTables()
	for range r.each {
		if !yield(catch{r.u2(), r.u2(), r.u2(), r.u2()}) {
			return
		}
	}
}

var lowerings = sync.Pool{New: func() any { return &lowering{starts: map[place]int{}} }}

// release keeps the memory for the next method, unless clearing it would cost most methods more than it saves.
func (l *lowering) release() {
	if len(l.work) <= 256 {
		clear(l.starts)
		clear(l.work)
		*l = lowering{survey: survey{marks: l.marks}, catches: l.catches[:0], starts: l.starts, work: l.work[:0]}
		lowerings.Put(l)
	}
}

func (m *method) Lower() (*model.Body, error) {
	if m.Result() == "" {
		return nil, model.ErrDescriptor
	}
	l := lowerings.Get().(*lowering)
	defer l.release()
	l.Builder, l.method, l.survey, l.catches = model.NewBuilder(&m.Method), m, m.survey(l.marks), slices.AppendSeq(l.catches, m.handlers)

	var params []*model.Value
	local := 0
	if !m.IsStatic() {
		l.setParameter(0, l.This())
		local++
	}
	for _, t := range m.Params() {
		params = append(params, l.Param(t))
		l.setParameter(local, params[len(params)-1])
		local += slotsOf(t)
	}
	l.Goto(l.target(0, nil))
	for i := 0; i < len(l.work) && l.err == nil; i++ {
		l.lowerBlock(l.work[i])
	}
	if l.err != nil {
		return nil, l.err
	}
	return l.Finish(params)
}

func (l *lowering) setParameter(local int, v *model.Value) {
	if !l.mayStore(local) {
		l.Fix(model.Variable(local), v)
	} else {
		l.Set(model.Variable(local), v)
	}
}

func (l *lowering) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *lowering) corrupt(what string) { l.fail(fmt.Errorf("its code is corrupt: %s", what)) }

// startAt returns a start that is good until the next call.
func (l *lowering) startAt(at place, depth int) *start {
	if at.pc < 0 || at.pc >= len(l.method.code) {
		l.corrupt("control leaves the method")
	}
	i, found := l.starts[at]
	if !found {
		i, l.work = len(l.work), append(l.work, start{place: at, block: l.NewBlock(), depth: depth})
		l.starts[at] = i
	}
	known := &l.work[i]
	if known.depth != depth {
		l.corrupt("paths join with stacks of different depths")
	}
	return known
}

// target returns the block at pc, and hands it the stack.
func (l *lowering) target(pc int, within *subroutine) *model.Block {
	for i, v := range l.stack {
		l.Set(model.Variable(firstStackVariable+i), v)
	}
	l.spent += len(l.stack)
	return l.startAt(place{pc: pc, within: within}, len(l.stack)).block
}

func (l *lowering) lowerBlock(s start) {
	l.at, l.stack, l.guardedTo = s.place, l.stack[:0], 0
	l.moveTo(s.pc)
	if s.handling {
		l.push("", l.EnterHandler(s.block, s.caught))
		l.Goto(l.target(s.pc, s.within))
		return
	}
	l.Enter(s.block)
	for i := range s.depth {
		l.stack = append(l.stack, l.Get(model.Variable(firstStackVariable+i)))
	}
	for pc := s.pc; l.err == nil && !l.Ended(); {
		if pc >= len(l.marks) || pc != s.pc && l.marks[pc]&joined != 0 {
			l.Goto(l.target(pc, s.within))
			return
		}
		in := decode(l.method.code, pc)
		l.moveTo(pc)
		l.lowerInstruction(&in)
		pc = in.next
		if l.spent++; l.spent > 10*model.MaxSteps || l.Exhausted() {
			l.fail(model.ErrTooLarge)
		}
	}
}

func (l *lowering) moveTo(pc int) {
	offset := int(l.method.codeStart) + pc
	l.At = l.method.class.File.Span(offset, offset+1)
}

// guard gives the builder the handlers around an instruction that may raise.
func (l *lowering) guard(pc int) {
	if l.guardedFrom <= pc && pc < l.guardedTo {
		return
	}
	l.Handlers, l.guardedFrom, l.guardedTo = nil, pc, len(l.method.code)
	l.spent += len(l.catches)
	for _, c := range l.catches {
		if pc < c.from {
			l.guardedTo = min(l.guardedTo, c.from)
		} else if pc < c.to {
			l.guardedTo = min(l.guardedTo, c.to)
			l.Handlers = append(l.Handlers, l.handler(c))
		}
	}
}

func (l *lowering) handler(c catch) model.Handler {
	class := l.method.class.pool.class(c.class)
	landing := l.startAt(place{c.handler, l.at.within, true}, 0)
	if class != "" && (landing.caught == "" || landing.caught == class) {
		landing.caught = class
	} else {
		landing.caught = model.Throwable
	}
	return model.Handler{Type: class, Block: landing.block}
}

func (l *lowering) lowerJump(in *instruction) {
	comparisons := [...]model.Operator{model.Equal, model.NotEqual, model.Less, model.GreaterOrEqual, model.Greater, model.LessOrEqual}
	switch op := in.op; {
	case op == opGoto:
		l.Goto(l.target(in.operand, l.at.within))
	case op == opJsr:
		l.callSubroutine(in)
	case in.isSwitch():
		l.lowerSwitch(in)
	case op == opIfNull || op == opIfNonNull:
		l.branch(in, l.pop(""), comparisons[op-opIfNull], l.Const("", model.Constant{}))
	case op < opIfICmpEq:
		l.branch(in, l.pop(""), comparisons[op-opIfEq], l.Const(model.Int, model.IntOf(0)))
	default:
		y, x := l.pop(""), l.pop("")
		l.branch(in, x, comparisons[(op-opIfICmpEq)%6], y)
	}
}

// branch negates the comparison, since compilers jump over the code that a condition guards.
func (l *lowering) branch(in *instruction, x *model.Value, comparison model.Operator, y *model.Value) {
	l.If(x, comparison.Negated(), y, l.fallThrough(in.next), l.target(in.operand, l.at.within))
}

// fallThrough is target for the code after a branch, which mostly no jump leads to.
func (l *lowering) fallThrough(pc int) *model.Block {
	if pc >= len(l.marks) || l.marks[pc]&joined != 0 || len(l.stack) > 0 {
		return l.target(pc, l.at.within)
	}
	l.work = append(l.work, start{place: place{pc: pc, within: l.at.within}, block: l.NewSuccessor()})
	return l.work[len(l.work)-1].block
}

func (l *lowering) lowerSwitch(in *instruction) {
	subject := l.pop("")
	for value, target := range in.cases(l.method.code) {
		if target != in.operand && l.spent <= 10*model.MaxSteps {
			next := l.NewBlock()
			l.If(subject, model.Equal, l.Const(model.Int, model.IntOf(int64(value))), l.target(target, l.at.within), next)
			l.Enter(next)
		}
	}
	l.Goto(l.target(in.operand, l.at.within))
}

func (l *lowering) callSubroutine(in *instruction) {
	caller := l.at.within
	for active := caller; active != nil; active = active.caller {
		if l.spent++; active.entry == in.operand {
			caller = active.caller // it was left by a jump or an exception
		}
	}
	l.push("", l.Emit(model.Value{Op: model.Opaque}))
	for _, known := range l.work {
		if l.spent++; known.within != nil && *known.within == (subroutine{in.operand, in.next, caller}) {
			l.Goto(l.target(in.operand, known.within))
			return
		}
	}
	l.Goto(l.target(in.operand, &subroutine{in.operand, in.next, caller}))
}

// leaveSubroutine returns from the subroutine that began by storing its return address in the local.
func (l *lowering) leaveSubroutine(local int) {
	for active := l.at.within; active != nil; active = active.caller {
		if first := decode(l.method.code, active.entry); first.op == opAStore && first.operand == local {
			l.Goto(l.target(active.returnTo, active.caller))
			return
		}
	}
	l.corrupt("ret outside a subroutine")
}

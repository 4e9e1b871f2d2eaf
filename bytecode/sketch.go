package bytecode

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"cllint/model"
)

// maxSketchSteps bounds the bytes of code that one sketcher looks at, since each local takes a search of them all.
const maxSketchSteps = 500_000

// A sketcher reads the plainest expressions of a method backwards from the instructions that use them.
type sketcher struct {
	*method
	survey
	locals map[int]*model.Sketch
	memory []model.Sketch // for the first few, which is mostly all
	steps  int
	// at is the pc before which the next operand ends. It is lost once an operand's start cannot be told.
	at int
}

const lost = -1

var sketchers = sync.Pool{New: func() any {
	return &sketcher{locals: map[int]*model.Sketch{}, memory: make([]model.Sketch, 0, 64)}
}}

// release keeps the sketcher's memory for the next method.
func (s *sketcher) release() {
	clear(s.locals)
	clear(s.memory)
	*s = sketcher{survey: survey{marks: s.marks}, locals: s.locals, memory: s.memory[:0]}
	sketchers.Put(s)
}

func (m *method) Sketches(word string) iter.Seq[*model.Sketch] {
	return func(yield func(*model.Sketch) bool) {
		if m.class.Language == model.Groovy { // which calls by name at run time
			yield(model.SketchOf(&m.Method, model.Opaque, ""))
			return
		}
		if word == model.Returned {
			returns := func(in instruction) bool { return opIReturn <= in.op && in.op < opReturn }
			m.sketchEach(returns, func(s *sketcher, _ instruction) bool { return yield(s.operand(m.Result())) })
			return
		}
		holding := m.class.holding(word)
		if holding == nil {
			return
		}
		holds := func(in instruction) bool { return in.usesPool() && holding.has(in.operand) }
		use := func(s *sketcher, in instruction) bool { made := s.use(in, word); return made == nil || yield(made) }
		for _, part := range append([]*method{m}, m.lambdas...) {
			if mayUse(part.code, holding) && !part.sketchEach(holds, use) {
				return
			}
		}
	}
}

// sketchEach visits the instructions that match, with a sketcher at each, for as long as visit returns true.
func (m *method) sketchEach(matches func(instruction) bool, visit func(*sketcher, instruction) bool) bool {
	s := sketchers.Get().(*sketcher)
	defer s.release()
	s.method, s.survey = m, m.survey(s.marks)
	for pc, op := range m.code {
		if opcode(op) < opIReturn || s.marks[pc]&started == 0 { // returns, field accesses and calls all come after that
			continue
		}
		if in := decode(m.code, pc); matches(in) {
			if s.at = pc; !visit(s, in) {
				return false
			}
		}
	}
	return true
}

// use sketches what an instruction that holds a word does with it, or returns nil if that is not what the word asks for.
func (s *sketcher) use(in instruction, word string) *model.Sketch {
	_, kind := model.CutWord(word)
	from, ref := s.class, s.class.pool.reference(in.operand)
	if in.isCall() {
		from, in.op, ref = from.forwarded(in.op, ref)
	}
	switch {
	case s.malformed:
		return s.sketch(model.Opaque, "")
	case in.op == opInvokeDynamic:
		return s.sketch(model.Closure, "")
	case kind == model.AssignedName && (in.op == opPutField || in.op == opPutStatic):
		return s.operand(parseDescriptor(ref.descriptor).result)
	case in.isCall() && (model.IsInName(word, ref.name) || kind == model.CalledName && string(ref.name) == model.Constructor):
		return s.call(from, in.op, ref)
	}
	return nil
}

func (s *sketcher) sketch(op model.Op, t model.Type, args ...*model.Sketch) *model.Sketch {
	if len(s.memory) == cap(s.memory) {
		return model.SketchOf(&s.Method, op, t, args...)
	}
	s.memory = append(s.memory, *model.SketchOf(&s.Method, op, t, args...))
	return &s.memory[len(s.memory)-1]
}

// operands sketches values of the types, of which the last is on top of the stack.
func (s *sketcher) operands(types []model.Type) []*model.Sketch {
	operands := make([]*model.Sketch, len(types))
	for i, t := range slices.Backward(types) {
		operands[i] = s.operand(t)
	}
	return operands
}

// back steps to the instruction that ran last. It gives an invalid one if that is not certain.
func (s *sketcher) back() instruction {
	if s.steps++; s.at <= 0 || s.marks[s.at]&joined != 0 || s.steps > maxSketchSteps {
		s.at = lost
		return instruction{op: opInvalid}
	}
	for s.at--; s.marks[s.at]&started == 0; s.at-- {
	}
	return decode(s.code, s.at)
}

// operand sketches the value on top of the stack, which is used as a t.
func (s *sketcher) operand(t model.Type) *model.Sketch {
	switch in := s.back(); {
	case in.op == opAConstNull:
		return s.sketch(model.Const, t)
	case in.op == opSIPush:
		return model.SketchConstant(&s.Method, t, model.IntOf(int64(in.operand)))
	case in.op == opLdc:
		return s.poolValue(in.operand, t)
	case in.op == opALoad:
		if local := s.local(in.operand); local.Op != model.Phi {
			return local
		}
		return s.sketch(model.Phi, t, s.locals[in.operand])
	case in.isLoad():
	case in.op == opGetField || in.op == opGetStatic:
		return s.load(s.class, in.op, s.class.pool.reference(in.operand))
	case in.op == opCheckCast:
		return s.sketch(model.Phi, t, s.operand(""))
	case in.op == opAALoad:
		s.operands([]model.Type{"", model.Int})
		return s.sketch(model.GetElement, t)
	case in.isCall():
		return s.result(in, t)
	case in.op == opInvokeDynamic:
		if joined := s.concatenation(s.class.pool.reference(in.operand)); joined != nil {
			return joined
		}
		fallthrough
	default:
		s.at = lost
	}
	return s.sketch(model.Opaque, t)
}

func (s *sketcher) poolValue(index int, t model.Type) *model.Sketch {
	pool := &s.class.pool
	if _, constant, ok := pool.constant(index); ok {
		return model.SketchConstant(&s.Method, t, constant)
	}
	if pool.tag(index) != tagClass {
		return s.sketch(model.Opaque, t)
	}
	literal := s.sketch(model.ClassLiteral, model.JavaClass)
	literal.Owner = pool.class(index)
	return literal
}

// call sketches the call that the sketcher is at.
func (s *sketcher) call(from *class, op opcode, ref reference) *model.Sketch {
	d := parseDescriptor(ref.descriptor)
	call := s.sketch(model.Call, d.result, s.operands(d.params)...)
	call.Owner, call.Name = from.pool.class(ref.owner), decodeModifiedUTF8(ref.name)
	if op != opInvokeStatic && call.Name != model.Constructor {
		call.Receiver = s.operand(call.Owner)
	}
	return call
}

func (s *sketcher) load(from *class, op opcode, ref reference) *model.Sketch {
	if op == opGetField {
		s.operand("")
	}
	load := s.sketch(model.GetField, parseDescriptor(ref.descriptor).result)
	load.Owner, load.Name = from.pool.class(ref.owner), decodeModifiedUTF8(ref.name)
	return load
}

// result sketches what a call leaves on the stack.
func (s *sketcher) result(in instruction, t model.Type) *model.Sketch {
	from, op, ref := s.class.forwarded(in.op, s.class.pool.reference(in.operand))
	if op == opGetField || op == opGetStatic {
		return s.load(from, op, ref)
	}
	call := s.call(from, op, ref)
	switch {
	case call.Name == model.Constructor && s.back().op == opDup && s.back().op == opNew:
		call.Op, call.Type = model.New, call.Owner
	case op < opInvokeVirtual || call.Type == model.Void || call.Type == "":
		s.at = lost
		return s.sketch(model.Opaque, t)
	}
	return call
}

// concatenation sketches an invokedynamic that joins strings, and returns nil for any other.
func (s *sketcher) concatenation(site reference) *model.Sketch {
	if owner, _ := s.class.bootstrapMethod(site.owner); !strings.HasSuffix(owner, "/StringConcatFactory") {
		return nil
	}
	parts := s.operands(parseDescriptor(site.descriptor).params)
	for _, constant := range s.class.bootstraps[site.owner].arguments {
		piece := s.poolValue(constant, model.String)
		for text := range strings.FieldsFuncSeq(piece.Literal, func(r rune) bool { return r == operandMark || r == constantMark }) {
			parts = append(parts, model.SketchConstant(&s.Method, model.String, model.StringOf(text)))
		}
	}
	return s.sketch(model.Phi, model.String, parts...)
}

// local sketches all that a reference variable is given, anywhere in the method.
func (s *sketcher) local(slot int) *model.Sketch {
	passed := s.passedIn(slot)
	if passed != nil && !s.mayStore(slot) {
		return passed
	}
	if known := s.locals[slot]; known != nil {
		return known
	}
	all := s.sketch(model.Phi, "")
	all.MakeArgs = func() []*model.Sketch { return append(s.stored(slot), passed) }
	s.locals[slot] = all
	return all
}

func (s *sketcher) stored(slot int) (values []*model.Sketch) {
	if s.steps += len(s.code); s.steps > maxSketchSteps {
		return append(values, s.sketch(model.Opaque, ""))
	}
	for pc, mark := range s.marks {
		if mark&storing != 0 && decode(s.code, pc).operand == slot {
			s.at = pc
			values = append(values, s.operand(""))
		}
	}
	return values
}

// passedIn sketches the receiver or parameter that a slot starts with, or returns nil if there is none.
func (s *sketcher) passedIn(slot int) *model.Sketch {
	if !s.IsStatic() {
		if slot--; slot < 0 {
			return s.sketch(model.This, s.Class.Name)
		}
	}
	for i, t := range s.Params() {
		if slot -= slotsOf(t); slot < 0 {
			param := s.sketch(model.Param, t)
			param.Index = i
			return param
		}
	}
	return nil
}

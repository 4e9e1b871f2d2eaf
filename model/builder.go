package model

import (
	"fmt"
	"slices"
)

// MaxSteps bounds the work of building one body: its instructions, exception edges and variable lookups.
const MaxSteps = 1_000_000

// ErrTooLarge is the error for a method past [MaxSteps].
var ErrTooLarge = fmt.Errorf("it is too large (over %d steps to lower)", MaxSteps)

// A Variable is a storage place of the front end's choosing. The builder turns its reads and writes into SSA form.
type Variable int32

// A Builder makes a [Body]. Both front ends use it, so that they give the same shapes.
type Builder struct {
	// At is the span given to the instructions that follow.
	At Span
	// Handlers are those around the instructions that follow, innermost first. The slice must not change afterwards.
	Handlers []Handler

	body    *Body
	entry   *Block
	current *Block // nil after a jump
	this    *Value
	monitor *Value // that of a synchronized method
	release *Block // the handler that lets it go
	ssa     ssa

	values   Slab[Value]
	blocks   Slab[Block]
	pointers Slab[*Value]
	edges    Slab[*Block]
}

// NewBuilder starts the body of a method.
func NewBuilder(method *Method) *Builder {
	b := &Builder{At: method.Span, body: &Body{Method: method}}
	b.ssa = ssa{builder: b, scratch: scratches.Get().(*scratch)}
	b.entry = b.NewBlock()
	b.current = b.NewBlock()
	b.entry.Succs = []*Block{b.current}
	if !method.IsStatic() {
		b.This()
	}
	if method.Flags.Has(Synchronized) {
		b.synchronize()
	}
	return b
}

func (b *Builder) synchronize() {
	monitor := b.this
	if monitor == nil {
		monitor = b.Emit(Value{Op: ClassLiteral, Type: JavaClass, Subject: b.body.Method.Class.Name})
	}
	b.Emit(Value{Op: MonitorEnter, Args: []*Value{monitor}})
	start, release := b.NewBlock(), b.NewBlock()
	b.Goto(start)
	caught := b.EnterHandler(release, Throwable)
	b.Emit(Value{Op: MonitorExit, Args: []*Value{monitor}})
	b.Throw(caught)
	b.Enter(start)
	b.monitor, b.release = monitor, release
}

// Exhausted reports whether the body has grown past [MaxSteps], so that a front end can stop early.
func (b *Builder) Exhausted() bool { return b.ssa.steps > MaxSteps }

// NewBlock returns an empty block.
func (b *Builder) NewBlock() *Block {
	block := &b.blocks.Take(1, 4)[0]
	block.Body, block.Index = b.body, len(b.body.Blocks)
	b.body.Blocks = append(b.body.Blocks, block)
	return block
}

// Enter makes an empty block the current one. The block before falls through to it, unless it has ended.
func (b *Builder) Enter(block *Block) {
	b.Goto(block)
	b.current = block
}

// EnterHandler makes a handler's block the current one, and returns the exception that it took.
func (b *Builder) EnterHandler(block *Block, exception Type) *Value {
	b.current = block
	return b.Emit(Value{Op: Caught, Type: exception})
}

// Ended reports whether the last instruction was a jump, so that what follows cannot be reached.
func (b *Builder) Ended() bool { return b.current == nil }

func (b *Builder) block() *Block {
	if b.current == nil {
		b.current = b.NewBlock()
	}
	return b.current
}

// Operands returns memory for the Args of an instruction.
func (b *Builder) Operands(count int) []*Value { return b.pointers.Take(count, 32) }

func (b *Builder) someEdges(room int) []*Block { return b.edges.Take(room, 16)[:0] }

func (b *Builder) allocate(v *Value, block *Block) *Value {
	made := &b.values.Take(1, 10)[0] // ten fill one of the allocator's sizes
	*made = *v
	made.Block, made.Span = block, b.At
	b.ssa.steps++
	return made
}

func (b *Builder) add(v *Value, block *Block) *Value {
	made := b.allocate(v, block)
	if block.Values == nil {
		block.Values = b.Operands(4)[:0]
	}
	block.Values = append(block.Values, made)
	return made
}

// Emit adds an instruction that does not end a block.
func (b *Builder) Emit(v Value) *Value {
	guarded := v.Raises() && b.guard()
	made := b.add(&v, b.block())
	if guarded {
		b.split()
	}
	return made
}

func (b *Builder) split() { b.Enter(b.NewSuccessor()) }

// NewSuccessor returns an empty block that the current one will lead to, and no other. Knowing that spares each read
// of a variable there a phi.
func (b *Builder) NewSuccessor() *Block {
	next := b.NewBlock()
	next.Preds = append(b.someEdges(1), b.block())
	return next
}

// guard readies a block for an instruction that may raise, and reports whether any handler is in force.
func (b *Builder) guard() bool {
	handlers := b.Handlers
	if last := slices.IndexFunc(handlers, func(h Handler) bool { return h.Type == "" || h.Type == Throwable }); last >= 0 {
		handlers = handlers[:last+1]
	} else if b.release != nil {
		handlers = append(slices.Clip(handlers), Handler{Block: b.release})
	}
	if len(handlers) == 0 {
		return false
	}
	if slices.ContainsFunc(b.block().Values, (*Value).Raises) { // from before the try
		b.split()
	}
	b.current.Handlers = handlers
	b.ssa.steps += len(handlers)
	return true
}

// This returns the receiver. A lambda has one only if this is called.
func (b *Builder) This() *Value {
	if b.this == nil {
		b.this = b.add(&Value{Op: This, Type: b.body.Method.Class.Name}, b.entry)
	}
	return b.this
}

// Param makes a parameter. [Builder.Finish] puts them in order.
func (b *Builder) Param(t Type) *Value { return b.add(&Value{Op: Param, Type: t}, b.entry) }

// Const adds a constant.
func (b *Builder) Const(t Type, c Constant) *Value {
	return b.Emit(Value{Op: Const, Type: t, Constant: c})
}

// Allocate adds an object whose constructor has yet to run. The constructor's [Call] becomes its [New].
func (b *Builder) Allocate(t Type) *Value { return b.Emit(Value{Op: Opaque, Type: t, Subject: t}) }

// Concat adds a concatenation of parts that have the given static types.
func (b *Builder) Concat(parts []*Value, types []Type) *Value {
	for i, t := range types {
		// A character or boolean that turns out to be constant must not be printed as a number.
		if (t == Char || t == Boolean) && parts[i].Type != t {
			valueOf := &MethodRef{Kind: StaticCall, Owner: String, Name: "valueOf", Params: []Type{t}}
			parts[i] = b.Emit(Value{Op: Call, Type: String, Callee: valueOf, Args: []*Value{parts[i]}})
		}
	}
	return b.Emit(Value{Op: Concat, Type: String, Args: parts})
}

// Set assigns to a variable.
func (b *Builder) Set(variable Variable, v *Value) { b.ssa.assigned[slotOf(b.block(), variable)] = v }

// Fix gives a variable a value that nothing assigned later replaces, which spares every read of it a phi.
func (b *Builder) Fix(variable Variable, v *Value) { b.ssa.assigned[slot{everywhere, variable}] = v }

// Get reads a variable. The result may be a placeholder until [Builder.Finish], so it says nothing of the value.
func (b *Builder) Get(variable Variable) *Value { return b.ssa.atEnd(b.block(), variable) }

func (b *Builder) end(v *Value, succs ...*Block) {
	b.add(v, b.block())
	b.current.Succs, b.current = append(b.someEdges(len(succs)), succs...), nil
}

// Goto ends the current block, if there is one, with a jump.
func (b *Builder) Goto(target *Block) {
	if !b.Ended() {
		b.end(&Value{Op: Goto}, target)
	}
}

// If ends the current block with a comparison.
func (b *Builder) If(x *Value, comparison Operator, y *Value, then, otherwise *Block) {
	b.end(&Value{Op: If, Operator: comparison, Args: append(b.Operands(2)[:0], x, y)}, then, otherwise)
}

// Return ends the current block by returning the result, or nothing if that is nil.
func (b *Builder) Return(result *Value) {
	if b.monitor != nil {
		b.Emit(Value{Op: MonitorExit, Args: []*Value{b.monitor}})
	}
	if result == nil {
		b.end(&Value{Op: Return})
	} else {
		b.end(&Value{Op: Return, Args: []*Value{result}})
	}
}

// Throw ends the current block by throwing.
func (b *Builder) Throw(exception *Value) {
	b.guard()
	b.end(&Value{Op: Throw, Args: []*Value{exception}})
}

// Finish completes the body, given its parameters in order, without the receiver.
func (b *Builder) Finish(params []*Value) (*Body, error) {
	body := b.body
	if b.this != nil {
		body.Params = append(body.Params, b.this)
	}
	body.Params = append(body.Params, params...)
	for i, param := range body.Params {
		param.Index = i
	}
	b.add(&Value{Op: Goto}, b.entry)

	if b.Exhausted() {
		return nil, ErrTooLarge
	}
	if err := b.ssa.complete(); err != nil {
		return nil, err
	}
	b.ssa.release()
	simplify(body)
	return body, nil
}

package bytecode

import (
	"slices"

	"cllint/model"
)

// maxStack is the deepest operand stack that a class file can declare.
const maxStack = 1 << 16

func (l *lowering) push(t model.Type, v *model.Value) {
	for range slotsOf(t) {
		l.stack = append(l.stack, v)
	}
	if len(l.stack) > maxStack {
		l.corrupt("the stack overflows")
	}
}

func (l *lowering) need(slots int) bool {
	if len(l.stack) < slots {
		l.corrupt("the stack underflows")
	}
	return len(l.stack) >= slots
}

func (l *lowering) pop(t model.Type) *model.Value {
	slots := max(1, slotsOf(t))
	if !l.need(slots) {
		return l.Emit(model.Value{Op: model.Opaque})
	}
	v := l.stack[len(l.stack)-slots]
	l.stack = l.stack[:len(l.stack)-slots]
	return v
}

// operands pops values of the types, and returns them in the order that they were pushed.
func (l *lowering) operands(types ...model.Type) []*model.Value {
	values := l.Operands(len(types))
	for i, t := range slices.Backward(types) {
		values[i] = l.pop(t)
	}
	return values
}

// produce emits an instruction and pushes its result.
func (l *lowering) produce(v model.Value) { l.push(v.Type, l.Emit(v)) }

func (l *lowering) lowerInstruction(in *instruction) {
	switch op := in.op; {
	case op == opNop:
	case op <= opLdc:
		l.lowerConstant(in)
	case in.isLoad():
		l.push(stackTypes[op-opILoad], l.Get(model.Variable(in.operand)))
	case op <= opSALoad:
		l.produce(model.Value{Op: model.GetElement, Type: stackTypes[op-opIALoad], Args: l.operands("", model.Int)})
	case op <= opAStore:
		l.Set(model.Variable(in.operand), l.pop(stackTypes[op-opIStore]))
	case op <= opSAStore:
		l.Emit(model.Value{Op: model.SetElement, Args: l.operands("", model.Int, stackTypes[op-opIAStore])})
	case op <= opSwap:
		l.shuffle(op)
	case op <= opDCmpG:
		l.lowerArithmetic(in)
	case in.jumps():
		l.lowerJump(in)
	case op == opRet:
		l.leaveSubroutine(in.operand)
	case op < opReturn:
		l.Return(l.pop(stackTypes[op-opIReturn]))
	case op == opReturn:
		l.Return(nil)
	case op <= opInvokeInterface:
		l.guard(in.pc)
		l.lowerMember(op, l.method.class.pool.reference(in.operand))
	case op == opInvokeDynamic:
		l.guard(in.pc)
		l.lowerDynamic(l.method.class.pool.reference(in.operand))
	default:
		l.lowerObject(in)
	}
}

func (l *lowering) lowerConstant(in *instruction) {
	pool := &l.method.class.pool
	switch op := in.op; {
	case op == opAConstNull:
		l.produce(model.Value{Op: model.Const})
	case op == opSIPush:
		l.produce(model.Value{Op: model.Const, Type: model.Int, Constant: model.IntOf(int64(in.operand))})
	case op < opFConst0:
		l.produce(model.Value{Op: model.Const, Type: model.Long, Constant: model.IntOf(int64(op - opLConst0))})
	case op < opDConst0 || op == opLdc && pool.tag(in.operand) == tagFloat:
		l.produce(model.Value{Op: model.Opaque, Type: model.Float})
	case op < opBIPush || pool.tag(in.operand) == tagDouble:
		l.produce(model.Value{Op: model.Opaque, Type: model.Double})
	case pool.tag(in.operand) == tagClass:
		l.produce(model.Value{Op: model.ClassLiteral, Type: model.JavaClass, Subject: pool.class(in.operand)})
	default:
		l.produce(l.poolValue(in.operand))
	}
}

func (l *lowering) poolValue(index int) model.Value {
	pool := &l.method.class.pool
	if t, constant, ok := pool.constant(index); ok {
		return model.Value{Op: model.Const, Type: t, Constant: constant}
	}
	return model.Value{Op: model.Opaque, Type: parseDescriptor(pool.reference(index).descriptor).result} // only a dynamic constant has one
}

// shuffle does the instructions that only move slots.
func (l *lowering) shuffle(op opcode) {
	top := len(l.stack)
	switch {
	case op <= opPop2:
		if count := int(op-opPop) + 1; l.need(count) {
			l.stack = l.stack[:top-count]
		}
	case op == opSwap:
		if l.need(2) {
			slices.Reverse(l.stack[top-2:])
		}
	default:
		if count, under := int(op-opDup)/3+1, int(op-opDup)%3; l.need(count + under) {
			l.stack = slices.Insert(l.stack, top-count-under, l.stack[top-count:]...)
		}
	}
}

func (l *lowering) lowerArithmetic(in *instruction) {
	compute := func(t model.Type, operator model.Operator, args ...*model.Value) {
		l.produce(model.Value{Op: model.Arithmetic, Type: t, Operator: operator, Args: args})
	}
	switch op := in.op; {
	case op < opINeg:
		t := stackTypes[(op-opIAdd)%4]
		compute(t, [...]model.Operator{"+", "-", "*", "/", "%"}[(op-opIAdd)/4], l.operands(t, t)...)
	case op < opIShl:
		t := stackTypes[op-opINeg]
		compute(t, "-", l.Const(model.Int, model.IntOf(0)), l.pop(t))
	case op < opIAnd:
		t := stackTypes[(op-opIShl)%2]
		compute(t, [...]model.Operator{"<<", ">>", ">>>"}[(op-opIShl)/2], l.operands(t, model.Int)...)
	case op < opIInc:
		t := stackTypes[(op-opIAnd)%2]
		compute(t, [...]model.Operator{"&", "|", "^"}[(op-opIAnd)/2], l.operands(t, t)...)
	case op == opIInc:
		local := model.Variable(in.operand)
		compute(model.Int, "+", l.Get(local), l.Const(model.Int, model.IntOf(int64(in.extra))))
		l.Set(local, l.pop(model.Int))
	case op < opLCmp:
		// Indexes into stackTypes of what each conversion, from i2l to i2s, takes and gives.
		const from, to = "000111222333000", "123023013012000"
		l.push(stackTypes[to[op-opI2L]-'0'], l.pop(stackTypes[from[op-opI2L]-'0']))
	default:
		t := stackTypes[(op-opLCmp+3)/2] // lcmp, then two each for float and double
		compute(model.Int, model.Order, l.operands(t, t)...)
	}
}

// primitiveArrays are the element types of newarray, by its operand.
var primitiveArrays = [256]model.Type{
	4: model.Boolean, model.Char, model.Float, model.Double, model.Byte, model.Short, model.Int, model.Long,
}

func (l *lowering) lowerObject(in *instruction) {
	var class model.Type
	if in.usesPool() {
		class = l.method.class.pool.class(in.operand)
	}
	switch in.op {
	case opNew:
		l.push("", l.Allocate(class))
	case opNewArray:
		l.produce(model.Value{Op: model.NewArray, Type: primitiveArrays[in.operand].Array(1), Args: l.operands(model.Int)})
	case opANewArray:
		l.produce(model.Value{Op: model.NewArray, Type: class.Array(1), Args: l.operands(model.Int)})
	case opMultiANewArray:
		l.produce(model.Value{Op: model.NewArray, Type: class, Args: l.operands(make([]model.Type, in.extra)...)})
	case opArrayLength:
		l.produce(model.Value{Op: model.Length, Type: model.Int, Args: l.operands("")})
	case opAThrow:
		l.guard(in.pc)
		l.Throw(l.pop(""))
	case opCheckCast:
		l.guard(in.pc)
		l.push("", l.Emit(model.Value{Op: model.Cast, Type: class, Subject: class, Args: l.operands("")}))
	case opInstanceOf:
		l.produce(model.Value{Op: model.InstanceOf, Type: model.Boolean, Subject: class, Args: l.operands("")})
	case opMonitorEnter:
		l.Emit(model.Value{Op: model.MonitorEnter, Args: l.operands("")})
	case opMonitorExit:
		l.Emit(model.Value{Op: model.MonitorExit, Args: l.operands("")})
	default:
		l.corrupt("an instruction is unknown or cut short")
	}
}

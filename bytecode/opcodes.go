package bytecode

import (
	"iter"

	"cllint/model"
)

type opcode uint8

// The opcodes that start or end a family (JVMS 7). Within one they go int, long, float, double, reference.
const (
	opNop             opcode = 0
	opAConstNull      opcode = 1
	opIConstM1        opcode = 2
	opIConst5         opcode = 8
	opLConst0         opcode = 9
	opFConst0         opcode = 11
	opDConst0         opcode = 14
	opBIPush          opcode = 16
	opSIPush          opcode = 17
	opLdc             opcode = 18
	opLdcW            opcode = 19
	opLdc2W           opcode = 20
	opILoad           opcode = 21
	opALoad           opcode = 25
	opILoad0          opcode = 26
	opALoad3          opcode = 45
	opIALoad          opcode = 46
	opAALoad          opcode = 50
	opSALoad          opcode = 53
	opIStore          opcode = 54
	opAStore          opcode = 58
	opIStore0         opcode = 59
	opAStore3         opcode = 78
	opIAStore         opcode = 79
	opSAStore         opcode = 86
	opPop             opcode = 87
	opPop2            opcode = 88
	opDup             opcode = 89
	opDup2X2          opcode = 94
	opSwap            opcode = 95
	opIAdd            opcode = 96
	opINeg            opcode = 116
	opIShl            opcode = 120
	opIAnd            opcode = 126
	opIInc            opcode = 132
	opI2L             opcode = 133
	opLCmp            opcode = 148
	opDCmpG           opcode = 152
	opIfEq            opcode = 153
	opIfICmpEq        opcode = 159
	opIfACmpNe        opcode = 166
	opGoto            opcode = 167
	opJsr             opcode = 168
	opRet             opcode = 169
	opTableSwitch     opcode = 170
	opLookupSwitch    opcode = 171
	opIReturn         opcode = 172
	opReturn          opcode = 177
	opGetStatic       opcode = 178
	opPutStatic       opcode = 179
	opGetField        opcode = 180
	opPutField        opcode = 181
	opInvokeVirtual   opcode = 182
	opInvokeSpecial   opcode = 183
	opInvokeStatic    opcode = 184
	opInvokeInterface opcode = 185
	opInvokeDynamic   opcode = 186
	opNew             opcode = 187
	opNewArray        opcode = 188
	opANewArray       opcode = 189
	opArrayLength     opcode = 190
	opAThrow          opcode = 191
	opCheckCast       opcode = 192
	opInstanceOf      opcode = 193
	opMonitorEnter    opcode = 194
	opMonitorExit     opcode = 195
	opWide            opcode = 196
	opMultiANewArray  opcode = 197
	opIfNull          opcode = 198
	opIfNonNull       opcode = 199
	opGotoW           opcode = 200
	opJsrW            opcode = 201
	opInvalid         opcode = 255 // stands for anything malformed
)

// stackTypes are the types within a family of opcodes. The last three are for array elements only.
var stackTypes = [...]model.Type{model.Int, model.Long, model.Float, model.Double, "", model.Byte, model.Char, model.Short}

func slotsOf(types ...model.Type) int {
	slots := 0
	for _, t := range types {
		switch t {
		case model.Void:
		case model.Long, model.Double:
			slots += 2
		default:
			slots++
		}
	}
	return slots
}

// An instruction is a decoded one. Short, wide and far forms all become the plain form.
type instruction struct {
	pc, next int
	op       opcode
	operand  int // a pool index, a local, a number, or the target of a jump or of a switch's default
	extra    int // the step of iinc, the dimensions of multianewarray, or how many cases a switch has
}

func (in *instruction) isLoad() bool { return opILoad <= in.op && in.op <= opALoad }

func (in *instruction) isSwitch() bool { return in.op == opTableSwitch || in.op == opLookupSwitch }

func (in *instruction) isCall() bool { return opInvokeVirtual <= in.op && in.op <= opInvokeInterface }

func (in *instruction) usesPool() bool {
	return in.op == opLdc || opGetStatic <= in.op && in.op <= opNew || in.op == opANewArray ||
		in.op == opCheckCast || in.op == opInstanceOf || in.op == opMultiANewArray
}

// jumps reports whether the operand is a place in the code.
func (in *instruction) jumps() bool {
	return opIfEq <= in.op && in.op <= opJsr || in.isSwitch() || in.op == opIfNull || in.op == opIfNonNull
}

// instructions yields the instructions of a method, and stops after one that is malformed.
func instructions(code []byte) iter.Seq[instruction] {
	return func(yield func(instruction) bool) {
		for pc := 0; pc < len(code); {
			in := decode(code, pc)
			if !yield(in) || in.op == opInvalid {
				return
			}
			pc = in.next
		}
	}
}

func decode(code []byte, pc int) instruction {
	r := reader{data: code, at: pc}
	op := opcode(r.u1())
	in := instruction{pc: pc, op: op}
	switch { // the commonest come first
	case opILoad0 <= op && op <= opALoad3:
		in.op, in.operand = opILoad+(op-opILoad0)/4, int(op-opILoad0)%4
	case opGetStatic <= op && op <= opInvokeStatic:
		in.operand = r.u2()
	case op == opBIPush:
		in.op, in.operand = opSIPush, int(int8(r.u1()))
	case op == opSIPush:
		in.operand = int(int16(r.u2()))
	case opIConstM1 <= op && op <= opIConst5:
		in.op, in.operand = opSIPush, int(op-opIConstM1)-1
	case op == opLdcW || op == opLdc2W:
		in.op, in.operand = opLdc, r.u2()
	case op == opLdc || op == opNewArray || takesLocal(op):
		in.operand = r.u1()
	case opIStore0 <= op && op <= opAStore3:
		in.op, in.operand = opIStore+(op-opIStore0)/4, int(op-opIStore0)%4
	case op == opIInc:
		in.operand, in.extra = r.u1(), int(int8(r.u1()))
	case op == opWide:
		if in.op, in.operand = opcode(r.u1()), r.u2(); in.op == opIInc {
			in.extra = int(int16(r.u2()))
		} else if !takesLocal(in.op) {
			in.op = opInvalid
		}
	case in.isSwitch():
		in.decodeSwitch(&r)
	case in.jumps():
		in.operand = pc + int(int16(r.u2()))
	case op == opGotoW || op == opJsrW:
		in.op, in.operand = opGoto+(op-opGotoW), pc+r.s4()
	case op == opInvokeInterface || op == opInvokeDynamic:
		in.operand = r.u2()
		r.take(2)
	case op == opMultiANewArray:
		in.operand, in.extra = r.u2(), r.u1()
	case in.usesPool():
		in.operand = r.u2()
	case op > opJsrW:
		in.op = opInvalid
	}
	if in.next = r.at; r.failed {
		in.op = opInvalid
	}
	return in
}

func takesLocal(op opcode) bool {
	return opILoad <= op && op <= opALoad || opIStore <= op && op <= opAStore || op == opRet
}

func (in *instruction) decodeSwitch(r *reader) {
	r.take(-r.at & 3)
	in.operand = in.pc + r.s4()
	if in.extra = r.s4(); in.op == opTableSwitch {
		in.extra = max(0, r.s4()-in.extra+1)
		r.take(4 * in.extra)
	} else {
		in.extra = max(0, in.extra)
		r.take(8 * in.extra)
	}
}

// cases yields the value and the target of each case of a switch.
func (in *instruction) cases(code []byte) iter.Seq2[int, int] {
	return func(yield func(value, target int) bool) {
		r := reader{data: code, at: in.pc + 1}
		r.take(-r.at&3 + 4)
		value := r.s4() - 1
		if in.op == opTableSwitch {
			r.take(4)
		}
		for range in.extra {
			if value++; in.op == opLookupSwitch {
				value = r.s4()
			}
			if !yield(value, in.pc+r.s4()) {
				return
			}
		}
	}
}

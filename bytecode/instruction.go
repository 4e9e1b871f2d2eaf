package bytecode

import (
	"encoding/binary"
	"iter"
)

// An instruction is a decoded one. Short, wide and far forms all become the plain form.
type instruction struct {
	pc, next int
	op       opcode
	operand  int // a pool index, a local, a number, or the target of a jump or of a switch's default
	extra    int // the step of iinc, the dimensions of multianewarray, or how many cases a switch has
}

func (in *instruction) isLoad() bool { return opILoad <= in.op && in.op <= opALoad }

func (in *instruction) isStore() bool { return opIStore <= in.op && in.op <= opAStore }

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

// A form says how an opcode is written, and which plain instruction it stands for.
type form struct {
	op      opcode
	operand encoding
	implied int8  // the operand, if the opcode holds it
	size    uint8 // in bytes; a switch and a wide instruction have more
}

type encoding uint8

const (
	implied encoding = iota
	unsignedByte
	unsignedShort
	signedByte
	signedShort
	nearJump
	irregular
)

var forms = func() (all [256]form) {
	for op := range all {
		all[op] = formOf(opcode(op))
	}
	return all
}()

func formOf(op opcode) form {
	switch in := (instruction{op: op}); {
	case opILoad0 <= op && op <= opALoad3:
		return form{opILoad + (op-opILoad0)/4, implied, int8(op-opILoad0) % 4, 1}
	case opIStore0 <= op && op <= opAStore3:
		return form{opIStore + (op-opIStore0)/4, implied, int8(op-opIStore0) % 4, 1}
	case opIConstM1 <= op && op <= opIConst5:
		return form{opSIPush, implied, int8(op-opIConstM1) - 1, 1}
	case op == opBIPush:
		return form{op: opSIPush, operand: signedByte, size: 2}
	case op == opSIPush:
		return form{op: op, operand: signedShort, size: 3}
	case op == opLdcW || op == opLdc2W:
		return form{op: opLdc, operand: unsignedShort, size: 3}
	case op == opLdc || op == opNewArray || takesLocal(op):
		return form{op: op, operand: unsignedByte, size: 2}
	case op == opInvokeInterface || op == opInvokeDynamic:
		return form{op: op, operand: unsignedShort, size: 5}
	case op == opIInc || op == opWide || op == opGotoW || op == opJsrW || op == opMultiANewArray || in.isSwitch():
		return form{op: op, operand: irregular, size: 1}
	case in.jumps():
		return form{op: op, operand: nearJump, size: 3}
	case in.usesPool():
		return form{op: op, operand: unsignedShort, size: 3}
	case op > opJsrW:
		return form{op: opInvalid, size: 1}
	}
	return form{op: op, size: 1}
}

func decode(code []byte, pc int) instruction {
	if pc < 0 || pc >= len(code) || pc+int(forms[code[pc]].size) > len(code) {
		return instruction{pc: pc, next: len(code), op: opInvalid}
	}
	f := forms[code[pc]]
	operand := int(f.implied)
	switch f.operand {
	case unsignedByte:
		operand = int(code[pc+1])
	case unsignedShort:
		operand = int(binary.BigEndian.Uint16(code[pc+1:]))
	case signedByte:
		operand = int(int8(code[pc+1]))
	case signedShort:
		operand = int(int16(binary.BigEndian.Uint16(code[pc+1:])))
	case nearJump:
		operand = pc + int(int16(binary.BigEndian.Uint16(code[pc+1:])))
	case irregular:
		return decodeIrregular(code, pc)
	}
	return instruction{pc: pc, next: pc + int(f.size), op: f.op, operand: operand}
}

func decodeIrregular(code []byte, pc int) instruction {
	r := reader{data: code, at: pc + 1}
	in := instruction{pc: pc, op: opcode(code[pc])}
	switch in.op {
	case opIInc:
		in.operand, in.extra = r.u1(), int(int8(r.u1()))
	case opWide:
		if in.op, in.operand = opcode(r.u1()), r.u2(); in.op == opIInc {
			in.extra = int(int16(r.u2()))
		} else if !takesLocal(in.op) {
			in.op = opInvalid
		}
	case opGotoW, opJsrW:
		in.op, in.operand = opGoto+(in.op-opGotoW), pc+r.s4()
	case opMultiANewArray:
		in.operand, in.extra = r.u2(), r.u1()
	default:
		in.decodeSwitch(&r)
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

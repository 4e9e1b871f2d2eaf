package bytecode

import "cllint/model"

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

package bytecode

import (
	"bytes"
	"strings"

	"cllint/model"
)

// lowerMember lowers a field access or a call. A call to an accessor becomes what the accessor does.
func (l *lowering) lowerMember(op opcode, ref reference) {
	from, written := l.method.class, ref
	if op >= opInvokeVirtual {
		from, op, ref = from.forwarded(op, ref)
	}
	if op >= opInvokeVirtual {
		l.lowerCall(from, op, ref)
	} else if access := l.lowerField(from, op, ref); access.Op == model.SetField && bytes.HasPrefix(written.descriptor, []byte("(")) {
		l.push(parseDescriptor(written.descriptor).result, access.Argument(0)) // an accessor returns what it stores
	}
}

func (l *lowering) typesOf(ref reference) (params []model.Type, result model.Type) {
	d := parseDescriptor(ref.descriptor)
	l.fail(d.err)
	return d.params, d.result
}

func (l *lowering) lowerField(from *class, op opcode, ref reference) *model.Value {
	_, t := l.typesOf(ref)
	field := &model.FieldRef{Owner: from.pool.class(ref.owner), Name: decodeModifiedUTF8(ref.name), Static: op <= opPutStatic}
	operands := make([]model.Type, 0, 2)
	if !field.Static {
		operands = append(operands, "")
	}
	if op == opPutStatic || op == opPutField {
		return l.Emit(model.Value{Op: model.SetField, Field: field, Args: l.operands(append(operands, t)...)})
	}
	load := l.Emit(model.Value{Op: model.GetField, Type: t, Field: field, Args: l.operands(operands...)})
	l.push(t, load)
	return load
}

func (l *lowering) lowerCall(from *class, op opcode, ref reference) {
	callee, result := l.methodRef(from, op, ref)
	if from.Language == model.Groovy && isDynamicDispatch(callee) {
		l.fail(ErrDynamic)
	}
	operands := make([]model.Type, 0, 8)
	if callee.Kind != model.StaticCall {
		operands = append(operands, "")
	}
	l.produce(model.Value{Op: model.Call, Type: result, Callee: callee, Args: l.operands(append(operands, callee.Params...)...)})
}

func (l *lowering) methodRef(from *class, op opcode, ref reference) (callee *model.MethodRef, result model.Type) {
	params, result := l.typesOf(ref)
	callee = &model.MethodRef{Owner: from.pool.class(ref.owner), Name: decodeModifiedUTF8(ref.name), Params: params}
	var own *method
	if callee.Owner == from.Name {
		own = from.declared(ref)
	}
	if own != nil && own.IsLambda() {
		callee.Bound = &own.Method
	}
	switch {
	case op == opInvokeStatic:
		callee.Kind = model.StaticCall
	case callee.Name == model.Constructor:
		callee.Kind = model.Init
	case op == opInvokeSpecial && (own == nil || !own.Flags.Has(model.Private)):
		callee.Kind = model.Super
	}
	return callee, result
}

func isDynamicDispatch(callee *model.MethodRef) bool {
	return callee.Owner == "org.codehaus.groovy.runtime.callsite.CallSite" ||
		callee.Owner == "org.codehaus.groovy.runtime.ScriptBytecodeAdapter" && strings.HasPrefix(callee.Name, "invoke")
}

func (l *lowering) lowerDynamic(site reference) {
	c := l.method.class
	params, result := l.typesOf(site)
	v := model.Value{Op: model.Opaque, Type: result, Args: l.operands(params...)}
	owner, name := c.bootstrapMethod(site.owner)
	if kind, target, ok := c.lambdaTarget(site.owner); ok {
		v.Op, v.Callee = model.Closure, l.handleRef(kind, target)
	} else if owner == "java/lang/invoke/StringConcatFactory" {
		if arguments := c.bootstraps[site.owner].arguments; name == "makeConcatWithConstants" && len(arguments) > 0 {
			v.Args, params = l.followRecipe(arguments[0], v.Args, params, arguments[1:])
		}
		l.push(result, l.Concat(v.Args, params))
		return
	} else if strings.HasPrefix(owner, "org/codehaus/groovy/") && string(site.name) != "cast" {
		l.fail(ErrDynamic)
	}
	l.produce(v)
}

// handleRef returns what a method handle calls. Some compilers point it at an accessor.
func (l *lowering) handleRef(kind int, target reference) *model.MethodRef {
	from := l.method.class
	op := [...]opcode{opInvokeVirtual, opInvokeStatic, opInvokeSpecial, opInvokeSpecial, opInvokeInterface}[kind-handleVirtual]
	if owner, action, ref := from.forwarded(op, target); action >= opInvokeVirtual {
		from, op, target = owner, action, ref
	}
	callee, _ := l.methodRef(from, op, target)
	return callee
}

// In the recipe of a concatenation, these stand for the next operand and the next constant.
const operandMark, constantMark = 1, 2

// followRecipe returns the parts of a concatenation.
func (l *lowering) followRecipe(recipeIndex int, operands []*model.Value, operandTypes []model.Type, constants []int) (parts []*model.Value, types []model.Type) {
	_, recipe, _ := l.method.class.pool.constant(recipeIndex)
	for rest, next := recipe.Text, 0; rest != ""; {
		length, t := 1, model.String
		switch {
		case rest[0] == operandMark && next < len(operands):
			parts, t = append(parts, operands[next]), operandTypes[next]
			next++
		case rest[0] == constantMark && len(constants) > 0:
			parts, constants = append(parts, l.Emit(l.poolValue(constants[0]))), constants[1:]
		default:
			if length = 1 + strings.IndexAny(rest[1:], "\x01\x02"); length == 0 {
				length = len(rest)
			}
			parts = append(parts, l.Const(model.String, model.StringOf(rest[:length])))
		}
		types, rest = append(types, t), rest[length:]
	}
	return parts, types
}

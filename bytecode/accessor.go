package bytecode

import (
	"bytes"

	"cllint/model"
)

// onlyAction returns the one instruction that matters in an accessor: a compiler-made method that passes all its
// parameters, in order, to a field or a method that the caller may not touch itself. For other methods it is nil.
func (m *method) onlyAction() *instruction {
	if !m.Flags.Has(model.Synthetic) || m.Flags.Has(model.Synchronized) || !mayBeAccessor([]byte(m.Name)) {
		return nil
	}
	var action *instruction
	loaded := 0
	for in := range instructions(m.code) {
		switch {
		case action == nil && in.isLoad() && in.operand == loaded:
			loaded += slotsOf(stackTypes[in.op-opILoad])
		case action == nil && opDup <= in.op && in.op <= opDup2X2: // a setter returns what it stored
		case action == nil && opGetStatic <= in.op && in.op <= opInvokeInterface:
			action = &in
		case action != nil && opIReturn <= in.op && in.op <= opReturn:
			ref := m.class.pool.reference(action.operand)
			if loaded != m.parameterSlots() || loaded != operandSlots(action.op, ref) || string(ref.name) == model.Constructor {
				return nil
			}
			return action
		default:
			return nil
		}
	}
	return nil
}

func (m *method) parameterSlots() int {
	if m.IsStatic() {
		return slotsOf(m.Params()...)
	}
	return 1 + slotsOf(m.Params()...)
}

// operandSlots returns how much of the stack a field access or a call takes.
func operandSlots(op opcode, ref reference) int {
	d := parseDescriptor(ref.descriptor)
	slots := slotsOf(d.params...)
	if op == opPutStatic || op == opPutField {
		slots = slotsOf(d.result)
	}
	if op == opGetStatic || op == opPutStatic || op == opInvokeStatic {
		return slots
	}
	return 1 + slots
}

// mayBeAccessor goes by the names that compilers give them, so that a class need not be opened for every call.
// The last two are Scala's and Groovy's, and hold the name of what they call.
func mayBeAccessor(name []byte) bool {
	return isPlainAccessor(name) || bytes.Contains(name, []byte("super$")) || bytes.HasSuffix(name, []byte("$"))
}

const accessorPrefix = "access$"

func isPlainAccessor(name []byte) bool { return bytes.HasPrefix(name, []byte(accessorPrefix)) }

// Lends reports whether a class file has an accessor that does, for other classes, something with a word in it.
func Lends(compiled *model.Class, word string) bool {
	for o := range compiled.Decl.(*class).eachOutline {
		if o.flags.Has(model.Synthetic) && o.method().forward != nil && holds(o.method().appendForwarded(nil), word) {
			return true
		}
	}
	return false
}

// accessor returns the accessor that a method reference of c names, or nil.
func (c *class) accessor(ref reference) *method {
	if !mayBeAccessor(ref.name) || !bytes.HasPrefix(ref.descriptor, []byte("(")) {
		return nil
	}
	name := c.pool.class(ref.owner)
	if found := c.Lookup(name); found != nil {
		if owner, compiled := found.Decl.(*class); compiled {
			if m := owner.declared(ref); m != nil && m.forward != nil {
				return m
			}
		}
	}
	return nil
}

// forwarded returns what a call does, and the class whose pool says so: the call itself, or the action of an accessor.
func (c *class) forwarded(op opcode, ref reference) (*class, opcode, reference) {
	if accessor := c.accessor(ref); accessor != nil {
		return accessor.class, accessor.forward.op, accessor.class.pool.reference(accessor.forward.operand)
	}
	return c, op, ref
}

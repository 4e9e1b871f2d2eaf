package model

import "slices"

// An Op says what a [Value] does, and so what its Args are.
type Op uint8

// The instructions. The last four end a block.
const (
	Opaque       Op = iota // a value that the model does not describe, made from Args
	Const                  // Constant
	ClassLiteral           // Subject.class
	This                   // the receiver
	Param                  // Body.Params[Index]
	Phi                    // Args[i] when the block is entered from Preds[i]
	Caught                 // the exception that a handler took
	Call                   // Callee(Args); the receiver, if any, is first
	New                    // new Callee.Owner(Args): the allocation and the constructor call in one
	Closure                // a function that calls Callee with Args and then with its own arguments
	GetField               // Args[0].Field, or the static Field with no Args
	SetField               // Args[0].Field = Args[1], or the static Field = Args[0]
	NewArray               // an array of Type with the lengths Args
	GetElement             // Args[0][Args[1]]
	SetElement             // Args[0][Args[1]] = Args[2]
	Length                 // Args[0].length
	Cast                   // (Subject) Args[0], between reference types
	InstanceOf             // Args[0] instanceof Subject
	Arithmetic             // Args[0] Operator Args[1]; negation is a subtraction from 0
	Concat                 // the string of all Args
	MonitorEnter           // of Args[0]
	MonitorExit            // of Args[0]
	Goto                   // to Succs[0]
	If                     // to Succs[0] if Args[0] Operator Args[1], else Succs[1]; a constant operand is second
	Return                 // Args[0], or nothing
	Throw                  // Args[0]
)

// An Operator is a comparison or an arithmetic operator, as Java writes it.
type Operator string

// The comparisons that an [If] makes.
const (
	Equal          Operator = "=="
	NotEqual       Operator = "!="
	Less           Operator = "<"
	LessOrEqual    Operator = "<="
	Greater        Operator = ">"
	GreaterOrEqual Operator = ">="
)

// Order is the arithmetic operator that gives -1, 0 or 1. It seldom survives, since an If on it compares its operands.
const Order Operator = "<=>"

// Negated returns the comparison that holds exactly when o does not.
func (o Operator) Negated() Operator {
	switch o {
	case Equal:
		return NotEqual
	case NotEqual:
		return Equal
	case Less:
		return GreaterOrEqual
	case LessOrEqual:
		return Greater
	case Greater:
		return LessOrEqual
	}
	return Less
}

// Swapped returns the comparison that means the same with its operands exchanged.
func (o Operator) Swapped() Operator {
	switch o {
	case Less:
		return Greater
	case LessOrEqual:
		return GreaterOrEqual
	case Greater:
		return Less
	case GreaterOrEqual:
		return LessOrEqual
	}
	return o
}

// A Value is an instruction, and the value that it gives.
type Value struct {
	ID       int // counts the body's instructions in order
	Op       Op
	Type     Type // its static type, where that is known
	Args     []*Value
	Uses     []*Value // the instructions that have it among their Args
	Block    *Block
	Span     Span
	Constant Constant
	Subject  Type
	Operator Operator
	Callee   *MethodRef
	Field    *FieldRef
	Index    int

	replacement *Value // while building: what uses of this value become
}

// A CallKind says how the method of a call is chosen.
type CallKind uint8

// The kinds of call.
const (
	Virtual    CallKind = iota // by the receiver's class, unless the method is private or final
	StaticCall                 // there is no receiver
	Super                      // the method that Owner declares or inherits, whatever the receiver's class
	Init                       // a constructor: of a New or a Closure, or this(...) or super(...) in a Call
)

// A MethodRef names the method of a call.
type MethodRef struct {
	Kind CallKind
	// Owner is the static type of the receiver, which may only inherit the method. It is empty if unknown.
	Owner Type
	Name  string
	// Params are the declared parameter types. For a source call that could not be resolved they are the types of
	// the arguments, some perhaps unknown.
	Params []Type
	// Bound is the method, where the front end has resolved it already. Read it through [Value.Target].
	Bound *Method

	target Lazy[*Method]
}

// A FieldRef names the field of a load or store.
type FieldRef struct {
	Owner  Type // may only inherit the field; empty if unknown
	Name   string
	Static bool
	// Bound is the field, where the front end has resolved it already. Read it through [Value.TargetField].
	Bound *Field
}

// Method returns the method or lambda that holds v.
func (v *Value) Method() *Method { return v.Block.Body.Method }

// Class returns the class that holds v.
func (v *Value) Class() *Class { return v.Method().Class }

// Raises reports whether v can throw, as far as the model goes: only calls, casts and throw statements do.
func (v *Value) Raises() bool { return v.Op == Call || v.Op == New || v.Op == Cast || v.Op == Throw }

// Handlers returns the handlers around v, innermost first.
func (v *Value) Handlers() []Handler {
	if !v.Raises() {
		return nil
	}
	return v.Block.Handlers
}

// Uncast returns v without the casts around it.
func (v *Value) Uncast() *Value {
	for v.Op == Cast {
		v = v.Args[0]
	}
	return v
}

// Receiver returns the object of an instance call or field access, and nil for anything else.
func (v *Value) Receiver() *Value {
	if v.Op == Call && v.Callee.Kind != StaticCall || (v.Op == GetField || v.Op == SetField) && !v.Field.Static {
		return v.Args[0]
	}
	return nil
}

// Arguments returns Args without the receiver.
func (v *Value) Arguments() []*Value {
	if v.Receiver() != nil {
		return v.Args[1:]
	}
	return v.Args
}

// Argument returns one of [Value.Arguments], or nil if there are too few.
func (v *Value) Argument(i int) *Value {
	if arguments := v.Arguments(); i < len(arguments) {
		return arguments[i]
	}
	return nil
}

// LastArgument returns the last of the Args, of which there must be one.
func (v *Value) LastArgument() *Value { return v.Args[len(v.Args)-1] }

// Calls reports whether v calls a method of one of these names on owner or a subtype of it.
// With no names, any method will do.
func (v *Value) Calls(owner Type, names ...string) bool {
	return v.Op == Call && (len(names) == 0 || slices.Contains(names, v.Callee.Name)) &&
		v.Class().Subtype(v.Callee.Owner, owner) == Yes
}

// Creates reports whether v makes an instance of the class or of a subclass.
func (v *Value) Creates(class Type) bool {
	return v.Op == New && v.Class().Subtype(v.Callee.Owner, class) == Yes
}

// Target returns the method that a Call, New or Closure names, before any virtual dispatch, or nil if it is not in view.
func (v *Value) Target() *Method {
	ref := v.Callee
	if ref.Bound != nil {
		return ref.Bound
	}
	return ref.target.Get(func() *Method { return ref.resolve(v.Class()) })
}

func (ref *MethodRef) resolve(from *Class) *Method {
	owner := from.Lookup(ref.Owner)
	switch {
	case owner == nil:
		return nil
	case ref.Kind == Init:
		return owner.Method(Constructor, ref.Params...)
	}
	return owner.FindMethod(ref.Name, ref.Params...)
}

// TargetField returns the field that a GetField or SetField names, or nil if it is not in view.
func (v *Value) TargetField() *Field {
	if v.Field.Bound != nil {
		return v.Field.Bound
	}
	if owner := v.Class().Lookup(v.Field.Owner); owner != nil {
		return owner.FindField(v.Field.Name)
	}
	return nil
}

// IsNull reports whether v is the null constant, cast or not.
func (v *Value) IsNull() bool {
	v = v.Uncast()
	return v.Op == Const && v.Constant.Kind == NullConstant
}

// Text returns the value of a string constant.
func (v *Value) Text() (text string, ok bool) {
	return v.Constant.Text, v.Op == Const && v.Constant.Kind == StringConstant
}

// Int returns the value of a boolean, character or integer constant.
func (v *Value) Int() (n int64, ok bool) {
	return v.Constant.Int, v.Op == Const && v.Constant.Kind == IntConstant
}

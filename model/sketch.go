package model

import "slices"

// A Sketch is an expression as far as it shows without lowering its method, which costs some twenty times as much.
// It errs on the side of more: whatever the real value may be, the sketch may be too.
type Sketch struct {
	// Op is Const, ClassLiteral, This, Param, Call, New or GetElement, as for a [Value]. A Phi is any of its Args, or is
	// joined from them, and may be among its own. Opaque is anything at all.
	Op       Op
	Method   *Method // that holds it
	Type     Type    // its static type, where that shows
	Constant Constant
	// Owner is the class of a literal, or that which a call names. It is empty where it does not show.
	Owner Type
	Name  string
	// Receiver is the object of a Call, if one is written.
	Receiver *Sketch
	Args     []*Sketch
	Index    int // of a Param, not counting the receiver
}

// MayCall reports whether a sketched call may be made on one of the types, or on a subtype.
func (s *Sketch) MayCall(owners ...Type) bool {
	return s.Owner == "" || slices.ContainsFunc(owners, func(owner Type) bool { return s.Method.Class.Subtype(s.Owner, owner) == Yes })
}

// Texts returns those arguments of a call that may be strings.
func (s *Sketch) Texts() []*Sketch {
	return slices.DeleteFunc(slices.Clone(s.Args), func(arg *Sketch) bool { return arg.Type != "" && arg.Type != String })
}

// Literal returns a constant as a string, taking a number for a character.
func (s *Sketch) Literal() string {
	if s.Constant.Kind == IntConstant {
		return s.Constant.Format(Char)
	}
	return s.Constant.Text
}

// AnyCall reports whether the method or one of its lambdas may have a call that passes a test, among those whose name
// holds a word. Nothing is lowered. If some call does not show, the answer is true.
func (m *Method) AnyCall(word string, test func(call *Sketch) bool) bool {
	calls, complete := m.Decl.Sketches(word)
	return !complete || slices.ContainsFunc(calls, test)
}

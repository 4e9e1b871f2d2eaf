package model

import "slices"

// A Sketch is an expression as far as it shows without lowering its method, which costs some ten times as much.
// It errs on the side of more: whatever the real value may be, the sketch may be too.
type Sketch struct {
	// Op is Const, ClassLiteral, This, Param, Call, New, GetField or GetElement, as for a [Value]. A Closure may be a
	// method reference. A Phi is any of its operands, or is joined from them, and may be among its own.
	// Opaque is anything at all.
	Op     Op
	Method *Method // that holds it
	Type   Type    // its static type, where that shows
	// Literal is the text of a constant, with a number taken for a character.
	Literal string
	// Owner is the class of a literal, or that which a call or a field access names. It is empty where it does not show.
	Owner Type
	Name  string
	// Receiver is the object of a Call, if one is written.
	Receiver *Sketch
	Arity    int // of a Call or New
	Index    int // of a Param, not counting the receiver
	// MakeArgs is called for [Sketch.Args] if they are wanted, which most are not.
	MakeArgs func() []*Sketch
	args     []*Sketch
	visitor  uint64
}

// Visit reports whether a walk, which has a number other than 0, comes to the sketch afresh. A walk cannot keep a list of
// pointers for that, since the memory of a sketch is used again after its test.
func (s *Sketch) Visit(walk uint64) bool {
	isNew := s.visitor != walk
	s.visitor = walk
	return isNew
}

// Args returns the arguments of a Call or New, or the operands of a Phi.
func (s *Sketch) Args() []*Sketch {
	if s.MakeArgs != nil {
		s.args, s.MakeArgs = s.MakeArgs(), nil
	}
	return s.args
}

// SketchOf returns a sketch in a method whose operands are known already.
func SketchOf(in *Method, op Op, t Type, args ...*Sketch) *Sketch {
	return &Sketch{Op: op, Method: in, Type: t, Arity: len(args), args: args}
}

// Returned is the word whose sketches are the values that a method returns.
const Returned = "return"

// SketchConstant returns the sketch of a constant in a method.
func SketchConstant(in *Method, t Type, c Constant) *Sketch {
	if c.Kind == IntConstant {
		c.Text = c.Format(Char)
	}
	return &Sketch{Op: Const, Method: in, Type: t, Literal: c.Text}
}

// MayCall reports whether a sketched call may be made on one of the types, or on a subtype.
func (s *Sketch) MayCall(owners ...Type) bool {
	return s.Owner == "" || slices.ContainsFunc(owners, func(owner Type) bool { return s.Method.Class.Subtype(s.Owner, owner) == Yes })
}

// Texts returns those of the first two arguments of a call that may be strings.
func (s *Sketch) Texts() []*Sketch {
	return slices.DeleteFunc(slices.Clone(s.Args()[:min(2, s.Arity)]), func(arg *Sketch) bool { return arg.Type != "" && arg.Type != String })
}

// AnySketch reports whether one of the sketches of a word, in the method or its lambdas, may pass a test.
// They are of the values given to an [Assigned] field, of those [Returned], or else of the calls whose names hold the word.
// If some do not show, the answer is true. A sketch is good only during the test.
func (m *Method) AnySketch(word string, test func(*Sketch) bool) bool {
	for sketch := range m.Decl.Sketches(word) {
		if sketch.Op == Opaque || test(sketch) {
			return true
		}
	}
	return false
}

package model

import (
	"go/token"
	"iter"
	"slices"
	"strings"
)

// The names of the methods that have none in source.
const (
	Constructor       = "<init>"
	StaticInitializer = "<clinit>"
)

// A Field is a field of a class.
type Field struct {
	Class *Class
	Name  string
	Flags Flags
	Span  Span // its name
	Decl  FieldDecl
}

// FieldDecl is the part of a field that its front end works out on demand.
type FieldDecl interface {
	Type() Type
	GenericSignature() string
	// Constant is the value of a constant variable, which compilers copy to wherever it is used.
	Constant() (Constant, bool)
}

// Type returns the declared type of the field.
func (f *Field) Type() Type { return f.Decl.Type() }

// A Signature is the erased type of a method.
type Signature struct {
	// Params leaves out the receiver. For a constructor or lambda it may also leave out captured values;
	// [Body.Params] has them all.
	Params []Type
	Result Type
	Throws []Type
	// Generic is the method's Signature attribute, for methods that are not source.
	Generic string
}

// A Method is a method, constructor, static initializer or lambda body.
type Method struct {
	Class *Class
	Name  string
	Span  Span // its name
	// Enclosing is the declared method that holds a lambda, and nil for anything else.
	Enclosing *Method
	Decl      MethodDecl
	Flags     Flags

	lowered   Lazy[*lowered]
	signature Lazy[Signature]
}

// MethodDecl is the part of a method that its front end works out on demand.
type MethodDecl interface {
	Signature() Signature
	// Lower builds the body. It is not called for abstract or native methods, and for source at most once.
	Lower() (*Body, error)
	Mentions(word string) bool
	// MayMakeLambdas saves lowering a method only to learn that it makes none.
	MayMakeLambdas() bool
	// Sketches yields what [Method.AnySketch] tests.
	Sketches(word string) iter.Seq[*Sketch]
	// Covers reports whether pos lies in the method or in one of its lambdas.
	Covers(pos token.Pos) bool
}

// Signature returns the erased type of the method.
func (m *Method) Signature() Signature { return m.signature.Get(m.Decl.Signature) }

// Params returns the types of the method's parameters.
func (m *Method) Params() []Type { return m.Signature().Params }

// Result returns the type of the method's result.
func (m *Method) Result() Type { return m.Signature().Result }

// IsStatic reports whether the method has no receiver.
func (m *Method) IsStatic() bool { return m.Flags.Has(Static) }

// IsLambda reports whether the method is the body of a lambda.
func (m *Method) IsLambda() bool { return m.Enclosing != nil }

// Is reports whether the method has this name and these parameter types.
func (m *Method) Is(name string, params ...Type) bool {
	return m.Name == name && slices.Equal(m.Params(), params)
}

// Declared returns the method that holds a lambda, and any other method as it is.
func (m *Method) Declared() *Method {
	if m.IsLambda() {
		return m.Enclosing
	}
	return m
}

// String returns the name to use in messages: "loadClass(String, boolean)".
func (m *Method) String() string {
	m = m.Declared()
	name := m.Name
	switch name {
	case StaticInitializer:
		return "the static initializer"
	case Constructor:
		if name = m.Class.SimpleName; name == "" {
			return "the instance initializer"
		}
	}
	params := make([]string, len(m.Params()))
	for i, param := range m.Params() {
		params[i] = strings.ReplaceAll(param.Unqualified(), "$", ".")
	}
	return name + "(" + strings.Join(params, ", ") + ")"
}

// Mentions reports, without lowering anything, whether the method or one of its lambdas may hold the word as part
// of a string literal or of the name of a method, field or class that it uses. A false answer is certain.
// Source need not name the class that it calls into, nor spell out a constant that a class file has inlined.
func (m *Method) Mentions(word string) bool {
	return m.Class.Program.Exhaustive || m.Decl.Mentions(word)
}

// WithLambdas returns the method followed by the lambdas in it, at any depth.
func (m *Method) WithLambdas() []*Method {
	all := []*Method{m}
	if !m.Decl.MayMakeLambdas() {
		return all
	}
	for i := 0; i < len(all); i++ {
		for v := range all[i].Body().Values() {
			if v.Op != Closure {
				continue
			}
			if lambda := v.Callee.Bound; lambda != nil && lambda.IsLambda() && !slices.Contains(all, lambda) {
				all = append(all, lambda)
			}
		}
	}
	return all
}

// A nameIndex finds members by name. Only a class with many is worth a map.
type nameIndex[M any] struct{ byName Lazy[map[string][]M] }

const manyMembers = 128

func (n *nameIndex[M]) find(members []M, name string, nameOf func(M) string) []M {
	return n.byName.Get(func() map[string][]M {
		byName := map[string][]M{}
		for _, member := range members {
			byName[nameOf(member)] = append(byName[nameOf(member)], member)
		}
		return byName
	})[name]
}

package model

import (
	"slices"
	"strings"
)

// Nesting says where a class is declared.
type Nesting uint8

// The places where a class can be declared.
const (
	TopLevel Nesting = iota
	Member
	Local
	Anonymous
)

// Language is what a class was written in.
type Language uint8

// The languages whose compilers are recognised.
const (
	Java Language = iota
	Kotlin
	Scala
	Groovy
)

// A Class is a class, interface, enum or record. There is one Class value for each, so pointers can be compared.
type Class struct {
	Name       Type
	SimpleName string // empty for an anonymous class
	Flags      Flags
	Nesting    Nesting
	Language   Language
	Generic    bool // it has type parameters

	Program *Program
	File    *File // nil for a class of the built-in JDK table
	Span    Span  // its name
	Extent  Span  // its whole declaration
	Decl    ClassDecl

	superclasses   Lazy[[]*Class]
	ancestry       Lazy[ancestry]
	fieldNames     nameIndex[*Field]
	methodNames    nameIndex[*Method]
	mentioning     Cache[string, []*Method]
	nestMentioning Cache[string, []*Method]
	nest           Lazy[[]*Class]
}

// ClassDecl is the part of a class that its front end works out on demand.
type ClassDecl interface {
	Supertypes() (superclass Type, interfaces []Type)
	// GenericSignature is the class's Signature attribute, for classes that are not source.
	GenericSignature() string
	Outer() *Class
	Fields() []*Field
	// Nested returns the classes declared in this one.
	Nested() []*Class
	// Mentions is [Method.Mentions] for the whole class. It may count nested classes too.
	Mentions(word string) bool
	// MayBeNamed returns some of the class's methods in order, among them all those of a name, or all for none.
	MayBeNamed(name string) []*Method
	// MayMention returns some of the class's methods in order, among them all that mention the word.
	MayMention(word string) []*Method
}

// String returns the name to use in messages: "Outer.Inner", or "the anonymous ClassLoader in Outer".
func (c *Class) String() string {
	outer := c.Outer()
	switch {
	case c.Nesting == Anonymous:
		base, interfaces := c.Decl.Supertypes()
		if base == Object && len(interfaces) > 0 {
			base = interfaces[0]
		}
		return "the anonymous " + strings.ReplaceAll(base.Unqualified(), "$", ".") + " in " + c.Name.TopLevel().Unqualified()
	case c.Nesting == Member && outer != nil && outer.Nesting != Anonymous:
		return outer.String() + "." + c.SimpleName
	}
	return c.SimpleName
}

// IsJDK reports whether the class comes from the built-in table, which has signatures but no bodies.
func (c *Class) IsJDK() bool { return c.File == nil }

// IsChecked reports whether the class is in the code being checked, and not in the JDK or on the class path.
func (c *Class) IsChecked() bool { return c.File != nil && !c.File.Library }

// IsAbstract reports whether the class cannot have instances of its own.
func (c *Class) IsAbstract() bool { return c.Flags.Has(Abstract | Interface) }

// IsLoader reports whether the class is known to be ClassLoader or to extend it.
func (c *Class) IsLoader() bool {
	chain := c.Superclasses()
	return c.Name == ClassLoader || len(chain) >= 2 && chain[len(chain)-2].Name == ClassLoader
}

// Outer returns the class that c is declared in, or nil.
func (c *Class) Outer() *Class {
	// Requiring a shorter name rules out the cycles that a corrupt class file could describe.
	if outer := c.Decl.Outer(); outer != nil && len(outer.Name) < len(c.Name) {
		return outer
	}
	return nil
}

// Outermost returns the top-level class around c, or c itself.
func (c *Class) Outermost() *Class {
	for outer := c.Outer(); outer != nil; outer = c.Outer() {
		c = outer
	}
	return c
}

// Nest returns the top-level class around c and every class inside it, local and anonymous ones too:
// all the code that can reach c's private members.
func (c *Class) Nest() []*Class {
	top := c.Outermost()
	nest := slices.Clip(top.nest.Get(top.findNest))
	if c != top && !slices.Contains(nest, c) { // a class file that its outer class does not own up to
		return append(nest, c)
	}
	return nest
}

func (c *Class) findNest() []*Class {
	nest := []*Class{c}
	for i := 0; i < len(nest); i++ {
		for _, nested := range nest[i].Decl.Nested() {
			if nested.Outer() == nest[i] {
				nest = append(nest, nested)
			}
		}
	}
	return nest
}

// Mentions reports whether any of the class's code may hold the word. See [Method.Mentions].
func (c *Class) Mentions(word string) bool { return c.Program.Exhaustive || c.Decl.Mentions(word) }

// Fields returns the fields that c itself declares.
func (c *Class) Fields() []*Field { return c.Decl.Fields() }

// Field returns the field that c itself declares under the name, or nil.
func (c *Class) Field(name string) *Field {
	fields := c.Fields()
	if len(fields) >= manyMembers {
		fields = c.fieldNames.find(fields, name, func(f *Field) string { return f.Name })
	}
	for _, field := range fields {
		if field.Name == name {
			return field
		}
	}
	return nil
}

// Methods returns c's methods, with "<init>" and "<clinit>" and without lambdas. Asking for them by name is cheaper.
func (c *Class) Methods() []*Method { return c.Decl.MayBeNamed("") }

func (c *Class) mayBeNamed(name string) []*Method {
	if methods := c.Decl.MayBeNamed(name); len(methods) < manyMembers {
		return methods
	}
	return c.methodNames.find(c.Methods(), name, func(m *Method) string { return m.Name })
}

// Method returns the method that c itself declares with this name and these parameter types, or nil.
func (c *Class) Method(name string, params ...Type) *Method {
	for _, method := range c.mayBeNamed(name) {
		if method.Name == name && slices.Equal(method.Params(), params) {
			return method
		}
	}
	return nil
}

// MethodsNamed returns the overloads that c itself declares.
func (c *Class) MethodsNamed(name string) (named []*Method) {
	for _, method := range c.mayBeNamed(name) {
		if method.Name == name {
			named = append(named, method)
		}
	}
	return named
}

// Constructors returns c's constructors, with the implicit one.
func (c *Class) Constructors() []*Method { return c.MethodsNamed(Constructor) }

// StaticInitializer returns the method that holds all of c's static initialization, or nil.
func (c *Class) StaticInitializer() *Method { return c.Method(StaticInitializer) }

// MethodsMentioning returns the methods of c that may hold the word, each followed by its lambdas.
// It is the cheap way to find the callers of a method or the users of a field, since nothing else is lowered.
func (c *Class) MethodsMentioning(word string) []*Method {
	return Trigger{}.narrow(c.DeclaredMentioning(word))
}

// DeclaredMentioning is [Class.MethodsMentioning] without the lambdas, so that nothing is lowered at all.
func (c *Class) DeclaredMentioning(word string) []*Method {
	if known, cached := c.mentioning.Load(word); cached {
		return known
	}
	var methods, found []*Method
	if c.Program.Exhaustive {
		methods = c.Methods()
	} else if methods = c.Decl.MayMention(word); len(methods) == 0 {
		return nil
	}
	for _, method := range methods {
		if method.Mentions(word) {
			found = append(found, method)
		}
	}
	return c.mentioning.Store(word, slices.Clip(found))
}

// NestMentioning is [Class.DeclaredMentioning] for all of c's [Class.Nest].
func (c *Class) NestMentioning(word string) []*Method {
	top := c.Outermost()
	return top.nestMentioning.Get(word, func() (found []*Method) {
		for _, class := range top.Nest() {
			found = append(found, class.DeclaredMentioning(word)...)
		}
		return slices.Clip(found)
	})
}

package javaparse

import (
	"go/token"
	"slices"
	"sort"

	"cllint/model"
)

type classKind uint8

const (
	plainClass classKind = iota
	interfaceClass
	enumClass
	recordClass
)

// A typeAt is a type as it is written: the offset where it starts, and any brackets that follow the declared name.
// It is read again, and resolved, only if it is needed. The zero value is no type.
type typeAt struct{ offset, extraDimensions int }

type typeParameter struct {
	name  string
	bound typeAt
}

type parameter struct {
	name    string
	t       typeAt
	written extent
}

// A piece is code that is parsed as one: a body, an initializer block, a field's initializer or an enum constant's
// arguments.
type piece struct {
	extent
	static bool
	method *methodDecl  // whose body it is
	field  *fieldDecl   // that it initializes
	locals []*classDecl // the local and anonymous classes directly in it
	flaw   *flaw        // an error that the skimmer saw

	parsed  model.Lazy[parsedPiece]
	outline model.Lazy[*model.Syntax]
}

// classDecl is the [model.ClassDecl] of source.
type classDecl struct {
	*model.Class
	unit           *unit
	kind           classKind
	extent         extent // of an anonymous class, just its body
	body           extent // from brace to brace
	typeParameters []typeParameter
	extends        []typeAt // for an anonymous class, the class or interface that it is made from
	implements     []typeAt
	fields         []*model.Field
	components     []parameter // of a record
	varargs        model.Flags // [model.Varargs], if its last component is

	outer        *classDecl
	host         *piece // the code around a local or anonymous class
	scopeEnd     int    // where the name of a local class stops meaning it
	nested       []*classDecl
	methods      []*model.Method
	initializers []*piece
	early        bool           // it is in a constructor, before this(...) or super(...) has returned
	enclosing    *classDecl     // the class of its outer instance, if it has one
	outerField   *model.Field   // this$0, which holds that instance
	numbered     map[string]int // how many of its local classes have had each name

	header    model.Lazy[header]
	generic   model.Lazy[genericClass]
	typeNames model.Cache[string, foundType] // its member classes, inherited ones too
	// environment is what a local or anonymous class takes from the code around it. Lowering that code sets it.
	environment model.Lazy[*environment]
}

type methodForm uint8

const (
	written            methodForm = iota
	implicit                      // a constructor, or the static initializer
	compactConstructor            // of a record; it ends by assigning the fields, as its implicit one does
	componentAccessor
	enumValues
	enumValueOf
)

// methodDecl is the [model.MethodDecl] of source.
type methodDecl struct {
	model.Method
	class          *classDecl
	form           methodForm
	extent         extent
	typeParameters []typeParameter
	result         typeAt
	parameters     []parameter
	throws         []typeAt
	body           *piece

	generic model.Lazy[genericMethod]
}

// fieldDecl is the [model.FieldDecl] of source.
type fieldDecl struct {
	model.Field
	class       *classDecl
	name        extent
	t           typeAt
	known       *javaType // the type of a field that is not written with one
	initializer *piece

	constant model.Lazy[*model.Constant]
}

func (c *classDecl) addMethod(m *methodDecl, name string, flags model.Flags, at model.Span) {
	m.class, m.Method = c, model.Method{Class: c.Class, Name: name, Flags: flags, Span: at, Decl: m}
	c.methods = append(c.methods, &m.Method)
}

func (c *classDecl) newField(f *fieldDecl, name string, flags model.Flags) *model.Field {
	f.class, f.Field = c, model.Field{Class: c.Class, Name: name, Flags: flags, Span: c.Span, Decl: f}
	if f.name.end > 0 {
		f.Span = c.unit.span(f.name)
	}
	return &f.Field
}

// complete adds the members that a compiler would. Until it has, the class must not be asked for one by name.
func (c *classDecl) complete() {
	if c.outer != nil && !c.Flags.Has(model.Static) && (c.host == nil || !c.host.static) {
		if c.enclosing = c.outer; c.early { // there is no this yet, but there may be an instance further out
			c.enclosing = c.outer.enclosing
		}
	}
	if c.enclosing != nil {
		c.outerField = c.newField(&fieldDecl{known: &javaType{name: c.enclosing.Name}}, "this$0", model.Final|model.Synthetic)
		c.fields = append(c.fields, c.outerField)
	}
	for _, component := range c.components {
		c.fields = append(c.fields, c.newField(&fieldDecl{t: component.t}, component.name, model.Private|model.Final))
		if !slices.ContainsFunc(c.methods, func(m *model.Method) bool { return m.Name == component.name && len(declOf(m).parameters) == 0 }) {
			accessor := &methodDecl{form: componentAccessor, result: component.t}
			c.addMethod(accessor, component.name, model.Public, c.unit.span(component.written))
		}
	}
	if c.kind == enumClass {
		c.addMethod(&methodDecl{form: enumValues}, "values", model.Public|model.Static, c.Span)
		c.addMethod(&methodDecl{form: enumValueOf, parameters: []parameter{{name: "name", written: c.body}}}, "valueOf", model.Public|model.Static, c.Span)
	}
	isCanonical := func(m *model.Method) bool {
		return m.Name == model.Constructor && (c.kind != recordClass || c.hasComponents(declOf(m).parameters))
	}
	if c.kind != interfaceClass && !slices.ContainsFunc(c.methods, isCanonical) {
		flags := c.Flags&(model.Public|model.Protected|model.Private) | c.varargs
		c.addMethod(&methodDecl{form: implicit, parameters: c.components}, model.Constructor, flags, c.Span)
	}
	if first := slices.IndexFunc(c.initializers, func(p *piece) bool { return p.static }); first >= 0 {
		start := c.initializers[first].start
		c.addMethod(&methodDecl{form: implicit}, model.StaticInitializer, model.Static, c.unit.span(extent{start, start + 1}))
	}
}

// hasComponents reports whether parameters are those of the record's canonical constructor.
func (c *classDecl) hasComponents(parameters []parameter) bool {
	return slices.EqualFunc(parameters, c.components, func(a, b parameter) bool {
		return a.name == b.name && c.unit.simpleType(a.t) == c.unit.simpleType(b.t)
	})
}

// simpleType returns a type without its qualifiers and arguments, for use before names can be resolved.
func (u *unit) simpleType(t typeAt) model.Type {
	l := u.lexerAt(t.offset)
	l.skipAnnotations()
	dimensions := u.lexerAt(u.lexerAt(t.offset).skipType()).dimensions() + t.extraDimensions
	return model.Type(l.skipName()).Array(dimensions)
}

func declOf(m *model.Method) *methodDecl { return m.Decl.(*methodDecl) }

func (c *classDecl) GenericSignature() string { return "" }

func (c *classDecl) Outer() *model.Class {
	if c.outer == nil {
		return nil
	}
	return c.outer.Class
}

func (c *classDecl) Nested() []*model.Class {
	nested := make([]*model.Class, len(c.nested))
	for i, class := range c.nested {
		nested[i] = class.Class
	}
	return nested
}

// initializers returns the initializers that are part of a method.
func (m *methodDecl) initializers() []*piece {
	if m.Name != model.Constructor && m.Name != model.StaticInitializer {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.class.initializers), func(p *piece) bool { return p.static != m.IsStatic() })
}

// classAt returns the local or anonymous class that starts at an offset, or nil.
func (p *piece) classAt(offset int) *classDecl {
	i := sort.Search(len(p.locals), func(i int) bool { return p.locals[i].extent.start >= offset })
	if i == len(p.locals) || p.locals[i].extent.start != offset {
		return nil
	}
	return p.locals[i]
}

// named returns the extent of a piece together with the name of any field that it initializes.
func (p *piece) named() extent {
	if p.field != nil {
		return extent{p.field.name.start, p.end}
	}
	return p.extent
}

func (m *methodDecl) MayMakeLambdas() bool { return true }

func (m *methodDecl) Covers(pos token.Pos) bool {
	u := m.class.unit
	return u.covers(m.extent, pos) || slices.ContainsFunc(m.initializers(), func(p *piece) bool { return u.covers(p.extent, pos) })
}

func (m *methodDecl) genericType() genericMethod {
	return m.generic.Get(func() genericMethod {
		switch m.form {
		case enumValues:
			return genericMethod{result: plain(m.Class.Name).array(1)}
		case enumValueOf:
			return genericMethod{result: plain(m.Class.Name), params: []javaType{plain(model.String)}}
		}
		generic := genericMethod{result: plain(model.Void), params: make([]javaType, len(m.parameters))}
		if m.Name != model.Constructor && m.Name != model.StaticInitializer {
			generic.result = m.scope().resolve(m.result)
		}
		for i, parameter := range m.parameters {
			generic.params[i] = m.scope().resolve(parameter.t)
		}
		return generic
	})
}

func (m *methodDecl) Signature() model.Signature {
	generic := m.genericType()
	signature := model.Signature{Result: generic.result.name}
	if m.Name == model.Constructor && m.class.outerField != nil {
		signature.Params = append(signature.Params, m.class.enclosing.Name)
	}
	signature.Params = append(signature.Params, erase(generic.params)...)
	if m.class.Nesting == model.Anonymous && m.Name == model.Constructor {
		signature.Params = append(signature.Params, m.class.surroundings().superArguments...)
	}
	for _, thrown := range m.throws {
		signature.Throws = append(signature.Throws, m.scope().resolve(thrown).name)
	}
	return signature
}

func (f *fieldDecl) GenericSignature() string { return "" }
func (f *fieldDecl) Type() model.Type         { return f.genericType().name }

func (f *fieldDecl) genericType() javaType {
	if f.known != nil {
		return *f.known
	}
	return scope{class: f.class}.resolve(f.t)
}

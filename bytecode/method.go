package bytecode

import (
	"bytes"
	"go/token"
	"slices"
	"sync/atomic"

	"cllint/model"
)

// bridge is the flag of a method that only forwards to another of the same name.
const bridge = model.Volatile

// An outline is a method that may never be looked at.
type outline struct {
	class *class
	*record
}

// A record is what is read of every method. It holds no pointer, since most are only ever visited by the garbage collector.
type record struct {
	start, end         int32
	codeStart, codeEnd int32
	codeTablesEnd      int32 // of the exception table and the attributes that follow the code
	flags              model.Flags

	index, nameIndex, descriptorIndex uint16
	nameLength                        uint16 // which tells most names apart without a look at the pool
}

// method is the [model.MethodDecl] of a class file.
type method struct {
	model.Method
	outline
	code    []byte
	forward *instruction // the one thing that it does, if it is an accessor
	lambdas []*method    // those inside it, at any depth
}

func (c *class) readMethods(r *reader) {
	c.records = make([]record, r.memberCount())
	c.made = make([]atomic.Pointer[method], len(c.records))
	for i := range c.records {
		c.records[i].index = uint16(i)
		outline{c, &c.records[i]}.read(r)
	}
}

func (c *class) eachOutline(yield func(outline) bool) {
	for i := 0; i < len(c.records) && yield(outline{c, &c.records[i]}); i++ {
	}
}

func (o outline) read(r *reader) {
	o.start = int32(r.at)
	o.flags, o.nameIndex, o.descriptorIndex = model.Flags(r.u2()), uint16(r.u2()), uint16(r.u2())
	for name, content := range o.class.pool.attributes(r) {
		switch string(name) {
		case "Code":
			content.take(4) // the sizes of the stack and of the locals
			code := content.take(content.s4())
			o.codeStart, o.codeEnd, o.codeTablesEnd = int32(content.at-len(code)), int32(content.at), int32(len(content.data))
		case "Synthetic":
			o.flags |= model.Synthetic
		}
	}
	name := o.name()
	if o.end, o.nameLength = int32(r.at), uint16(len(name)); name == "$getStaticMetaClass" {
		o.class.Language = model.Groovy
	}
}

func (o outline) code() []byte { return o.class.data[o.codeStart:o.codeEnd] }
func (o outline) isMade() bool { return o.class.made[o.index].Load() != nil }
func (o outline) name() string { return o.class.pool.text(int(o.nameIndex)) }
func (o outline) isNamed(name string) bool {
	return o.nameLength == uint16(len(name)) && o.name() == name
}
func (o outline) descriptor() []byte { return o.class.pool.bytes(int(o.descriptorIndex)) }
func (o outline) extent() model.Span { return o.class.File.Span(int(o.start), int(o.end)) }

// codeTables returns a reader of the exception table, and then of the code's attributes.
func (o outline) codeTables() reader {
	return reader{data: o.class.data[:o.codeTablesEnd], at: int(o.codeEnd)}
}

// method returns the one method that the outline stands for.
func (o outline) method() *method {
	made := &o.class.made[o.index]
	if made.Load() == nil {
		m := &method{outline: o, code: o.code()}
		m.Class, m.Name, m.Flags, m.Decl = o.class.Class, o.name(), o.flags, m
		m.Span = m.Class.File.Span(int(o.start), int(o.start)+1)
		if !o.isBridge() {
			m.forward = m.onlyAction()
		}
		made.CompareAndSwap(nil, m)
	}
	return made.Load()
}

func (c *class) MayBeNamed(name string) []*model.Method {
	const tooManyToSearch = 1000
	if name != "" && len(c.records) < tooManyToSearch {
		return c.written(func(o outline) bool { return o.isNamed(name) })
	}
	return c.methods.Get(func() []*model.Method { return slices.Clip(c.written(func(outline) bool { return true })) })
}

// written returns the methods that are wanted, without those that the compiler added.
func (c *class) written(wanted func(outline) bool) (methods []*model.Method) {
	for o := range c.eachOutline {
		if !wanted(o) || o.isNamed(deserializeLambda) || o.isBridge() {
			continue
		}
		if m := o.method(); !m.IsLambda() && m.forward == nil {
			methods = append(methods, &m.Method)
		}
	}
	return methods
}

// deserializeLambda is the method in which compilers make every serializable lambda a second time.
const deserializeLambda = "$deserializeLambda$"

func (o outline) isBridge() bool {
	if !o.flags.Has(bridge) || o.class.Language != model.Scala {
		return o.flags.Has(bridge)
	}
	// Scala gives the flag to real methods that come from traits too.
	name := o.name()
	for other := range o.class.eachOutline {
		if other.isNamed(name) && !other.flags.Has(bridge) {
			return true
		}
	}
	return false
}

func (c *class) declared(ref reference) *method {
	name := decodeModifiedUTF8(ref.name)
	for o := range c.eachOutline {
		if o.isNamed(name) && bytes.Equal(o.descriptor(), ref.descriptor) {
			return o.method()
		}
	}
	return nil
}

func (m *method) Signature() model.Signature {
	const attributesAt = 6
	d, pool := parseDescriptor(m.descriptor()), &m.class.pool // Lower reports a malformed one
	signature := model.Signature{Params: d.params, Result: d.result}
	for name, content := range pool.attributes(&reader{data: m.class.data, at: int(m.start) + attributesAt}) {
		switch string(name) {
		case "Signature":
			signature.Generic = pool.text(content.u2())
		case "Exceptions":
			for range content.each {
				signature.Throws = append(signature.Throws, pool.class(content.u2()))
			}
		}
	}
	return signature
}

func (m *method) Covers(pos token.Pos) bool {
	return m.extent().Contains(pos) || slices.ContainsFunc(m.lambdas, func(lambda *method) bool { return lambda.extent().Contains(pos) })
}

package bytecode

import (
	"bytes"
	"go/token"
	"slices"

	"cllint/model"
)

// bridge is the flag of a method that only forwards to another of the same name.
const bridge = model.Volatile

// method is the [model.MethodDecl] of a class file. Most are never looked at, so it holds little but offsets in the file.
type method struct {
	model.Method
	class           *class
	code            []byte
	forward         *instruction // the one thing that it does, if it is an accessor
	start, end      int32
	codeStart       int32
	codeTablesEnd   int32 // of the exception table and the attributes that follow the code
	descriptorIndex uint16
}

func (c *class) readMethods(r *reader) {
	const smallest = 8
	count := r.u2()
	all := make([]method, min(count, (len(r.data)-r.at)/smallest))
	c.methods = make([]*method, len(all))
	for i := range all {
		c.methods[i] = &all[i]
		c.readMethod(&all[i], r)
	}
}

func (c *class) readMethod(m *method, r *reader) {
	m.class, m.start = c, int32(r.at)
	m.Class, m.Span, m.Decl = c.Class, c.File.Span(r.at, r.at+1), m
	m.Flags, m.Name, m.descriptorIndex = model.Flags(r.u2()), c.pool.text(r.u2()), uint16(r.u2())
	for name, content := range c.pool.attributes(r) {
		switch string(name) {
		case "Code":
			content.take(4) // the sizes of the stack and of the locals
			m.code = content.take(content.s4())
			m.codeStart, m.codeTablesEnd = int32(content.at-len(m.code)), int32(len(content.data))
		case "Synthetic":
			m.Flags |= model.Synthetic
		}
	}
	if m.end = int32(r.at); m.Name == "$getStaticMetaClass" {
		c.Language = model.Groovy
	}
}

func (m *method) lambdas() []*method { return m.class.lambdas[m] }
func (m *method) descriptor() []byte { return m.class.pool.bytes(int(m.descriptorIndex)) }
func (m *method) extent() model.Span { return m.Class.File.Span(int(m.start), int(m.end)) }

// codeTables returns a reader of the exception table, and then of the code's attributes.
func (m *method) codeTables() reader {
	return reader{data: m.class.data[:m.codeTablesEnd], at: int(m.codeStart) + len(m.code)}
}

// sortMethods tells the methods that were written from those that the compiler added.
func (c *class) sortMethods() {
	if len(c.bootstraps) > 0 {
		c.claimLambdas()
	}
	c.Methods = make([]*model.Method, 0, len(c.methods))
	for _, m := range c.methods {
		if m.IsLambda() || m.Name == deserializeLambda || m.isBridge() {
			continue
		}
		if m.forward = m.onlyAction(); m.forward == nil {
			c.Methods = append(c.Methods, &m.Method)
		}
	}
}

// deserializeLambda is the method in which compilers make every serializable lambda a second time.
const deserializeLambda = "$deserializeLambda$"

func (m *method) isBridge() bool {
	if !m.Flags.Has(bridge) || m.class.Language != model.Scala {
		return m.Flags.Has(bridge)
	}
	// Scala gives the flag to real methods that come from traits too.
	return slices.ContainsFunc(m.class.methods, func(other *method) bool { return other.Name == m.Name && !other.Flags.Has(bridge) })
}

func (c *class) declared(ref reference) *method {
	for _, m := range c.methods {
		if m.Name == string(ref.name) && bytes.Equal(m.descriptor(), ref.descriptor) {
			return m
		}
	}
	return nil
}

// claimLambdas gives each lambda body to the written method that makes it.
func (c *class) claimLambdas() {
	bodies := make([]*method, len(c.bootstraps))
	isBody := map[*method]bool{}
	for i := range c.bootstraps {
		if _, target, ok := c.lambdaTarget(i); ok && c.pool.class(target.owner) == c.Name {
			if body := c.declared(target); body != nil && body.Flags.Has(model.Synthetic) {
				bodies[i], isBody[body] = body, true
			}
		}
	}
	if len(isBody) == 0 {
		return
	}
	c.lambdas = map[*method][]*method{}
	for _, m := range c.methods {
		if isBody[m] || m.Name == deserializeLambda {
			continue
		}
		makers := []*method{m}
		for i := 0; i < len(makers); i++ {
			if bytes.IndexByte(makers[i].code, byte(opInvokeDynamic)) < 0 {
				continue
			}
			for in := range instructions(makers[i].code) {
				if in.op != opInvokeDynamic {
					continue
				}
				if index := c.pool.reference(in.operand).owner; index < len(bodies) && bodies[index] != nil && !slices.Contains(makers, bodies[index]) {
					makers = append(makers, bodies[index])
				}
			}
		}
		if len(makers) > 1 {
			c.lambdas[m] = makers[1:]
		}
		for _, lambda := range makers[1:] {
			if lambda.Enclosing == nil { // a field's lambda is made by every constructor
				lambda.Enclosing = &m.Method
			}
		}
	}
}

// lambdaTarget returns the method behind a bootstrap that makes a lambda or method reference.
func (c *class) lambdaTarget(index int) (kind int, target reference, ok bool) {
	if owner, _ := c.bootstrapMethod(index); owner != "java/lang/invoke/LambdaMetafactory" || len(c.bootstraps[index].arguments) < 2 {
		return 0, reference{}, false
	}
	kind, target = c.pool.handle(c.bootstraps[index].arguments[1])
	return kind, target, handleVirtual <= kind && kind <= handleInterface
}

func (c *class) bootstrapMethod(index int) (owner, name string) {
	if index >= len(c.bootstraps) {
		return "", ""
	}
	_, target := c.pool.handle(c.bootstraps[index].handle)
	return string(c.pool.className(target.owner)), string(target.name)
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
	return m.extent().Contains(pos) || slices.ContainsFunc(m.lambdas(), func(lambda *method) bool { return lambda.extent().Contains(pos) })
}

package bytecode

import (
	"bytes"
	"go/token"
	"slices"

	"cllint/model"
)

// bridge is the flag of a method that only forwards to another of the same name.
const bridge = model.Volatile

// method is the [model.MethodDecl] of a class file.
type method struct {
	*model.Method
	class      *class
	extent     model.Span
	descriptor []byte
	signature  int
	throws     reader
	code       []byte
	codeStart  int    // the offset of code in the file
	codeTables reader // the exception table, and then the code's attributes

	lambdas []*method    // those inside it, at any depth
	forward *instruction // the one thing that it does, if it is an accessor
}

func (c *class) readMethod(r *reader) {
	start := r.at
	m := &method{class: c}
	m.Method = &model.Method{
		Class: c.Class, Flags: model.Flags(r.u2()), Name: c.pool.text(r.u2()), Span: c.File.Span(start, start+1), Decl: m,
	}
	m.descriptor = c.pool.bytes(r.u2())
	for name, content := range c.pool.attributes(r) {
		switch string(name) {
		case "Code":
			content.take(4) // the sizes of the stack and of the locals
			length := content.s4()
			m.codeStart = content.at
			m.code = content.take(length)
			m.codeTables = content
		case "Exceptions":
			m.throws = content
		case "Signature":
			m.signature = content.u2()
		case "Synthetic":
			m.Flags |= model.Synthetic
		}
	}
	if m.Name == "$getStaticMetaClass" {
		c.Language = model.Groovy
	}
	m.extent = c.File.Span(start, r.at)
	c.methods = append(c.methods, m)
}

// sortMethods tells the methods that were written from those that the compiler added.
func (c *class) sortMethods() {
	if len(c.bootstraps) > 0 {
		c.claimLambdas()
	}
	for _, m := range c.methods {
		if m.IsLambda() || m.Name == deserializeLambda || m.isBridge() {
			continue
		}
		if m.forward = m.forwarded(); m.forward == nil {
			c.Methods = append(c.Methods, m.Method)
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
		if m.Name == string(ref.name) && bytes.Equal(m.descriptor, ref.descriptor) {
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
	for _, m := range c.methods {
		if isBody[m] || m.Name == deserializeLambda {
			continue
		}
		makers := []*method{m}
		for i := 0; i < len(makers); i++ {
			for in := range instructions(makers[i].code) {
				if in.op != opInvokeDynamic {
					continue
				}
				if index := c.pool.reference(in.operand).owner; index < len(bodies) && bodies[index] != nil && !slices.Contains(makers, bodies[index]) {
					makers = append(makers, bodies[index])
				}
			}
		}
		m.lambdas = makers[1:]
		for _, lambda := range m.lambdas {
			if lambda.Enclosing == nil { // a field's lambda is made by every constructor
				lambda.Enclosing = m.Method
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
	params, result, _ := model.ParseMethodDescriptor(decodeModifiedUTF8(m.descriptor)) // Lower reports a malformed one
	signature := model.Signature{Params: params, Result: result, Generic: m.class.pool.text(m.signature)}
	throws := m.throws
	for range throws.each {
		signature.Throws = append(signature.Throws, m.class.pool.class(throws.u2()))
	}
	return signature
}

func (m *method) Covers(pos token.Pos) bool {
	return m.extent.Contains(pos) || slices.ContainsFunc(m.lambdas, func(lambda *method) bool { return lambda.extent.Contains(pos) })
}

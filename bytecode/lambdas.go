package bytecode

import (
	"bytes"
	"slices"

	"cllint/model"
)

func (m *method) MayMakeLambdas() bool { return len(m.lambdas) > 0 || m.IsLambda() }

// claimLambdas gives each lambda body to the written method that makes it.
func (c *class) claimLambdas() {
	bodies := make([]*method, len(c.bootstraps))
	isBody := map[outline]bool{}
	for i := range c.bootstraps {
		if _, target, ok := c.lambdaTarget(i); ok && c.pool.class(target.owner) == c.Name {
			if body := c.declared(target); body != nil && body.Flags.Has(model.Synthetic) {
				bodies[i], isBody[body.outline] = body, true
			}
		}
	}
	if len(isBody) == 0 {
		return
	}
	for o := range c.eachOutline {
		if isBody[o] || o.isNamed(deserializeLambda) {
			continue
		}
		lambdas := o.appendLambdas(nil, bodies)
		for i := 0; i < len(lambdas); i++ {
			lambdas = lambdas[i].appendLambdas(lambdas, bodies)
		}
		for _, lambda := range lambdas {
			maker := o.method()
			if maker.lambdas = lambdas; lambda.Enclosing == nil { // a field's lambda is made by every constructor
				lambda.Enclosing, lambda.forward = &maker.Method, nil
			}
		}
	}
}

// appendLambdas adds those that the method's own code makes, given the body behind each bootstrap.
func (o outline) appendLambdas(lambdas, bodies []*method) []*method {
	if bytes.IndexByte(o.code(), byte(opInvokeDynamic)) < 0 {
		return lambdas
	}
	for in := range instructions(o.code()) {
		if in.op != opInvokeDynamic {
			continue
		}
		if index := o.class.pool.reference(in.operand).owner; index < len(bodies) && bodies[index] != nil && !slices.Contains(lambdas, bodies[index]) {
			lambdas = append(lambdas, bodies[index])
		}
	}
	return lambdas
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

package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// A local is a local variable, a parameter or a pattern's binding.
type local struct {
	name     string
	t        javaType
	variable model.Variable
	owner    *lowering
	constant *model.Constant // of a final one that compilers inline
	captured bool            // a constructor's copy of what its class captured
	// whenFalse marks a binding that holds where the condition around it is false.
	whenFalse bool
}

// A capturedValue is a variable from outside a lambda, and the parameter that brings it in.
type capturedValue struct {
	source *local
	param  *model.Value
}

func (l *lowering) temporary() model.Variable {
	l.variables++
	return l.variables
}

func (l *lowering) declare(name string, t javaType) *local {
	v := &local{name: name, t: t, variable: l.temporary(), owner: l}
	l.locals = append(l.locals, v)
	return v
}

func (l *lowering) declareCaptured(captured capture) *local {
	v := &local{name: captured.name, t: captured.t, variable: l.temporary(), owner: l, captured: true}
	l.locals = slices.Insert(l.locals, 0, v) // a parameter of the same name hides it
	return v
}

// openScope returns the function that closes it, forgetting the locals declared meanwhile.
func (l *lowering) openScope() func() {
	count := len(l.locals)
	return func() { l.locals = l.locals[:count] }
}

func (l *lowering) findLocal(name string) *local {
	for ; l != nil; l = l.enclosing {
		for _, v := range slices.Backward(l.locals) {
			if v.name == name {
				return v
			}
		}
	}
	return nil
}

func (l *lowering) read(v *local) *model.Value {
	switch {
	case v.constant != nil:
		return l.Const(v.t.name, *v.constant)
	case v.owner == l:
		return l.Get(v.variable)
	}
	i := slices.IndexFunc(l.captured, func(c capturedValue) bool { return c.source == v })
	if i < 0 {
		i, l.captured = len(l.captured), append(l.captured, capturedValue{v, l.Param(v.t.name)})
	}
	return l.captured[i].param
}

// self returns this. A lambda that uses it stops being static, and so do those around it.
func (l *lowering) self() operand {
	if l.static {
		return l.opaque(selfType(l.class.Class))
	}
	if l.target.IsStatic() {
		l.target.Flags &^= model.Static
	}
	return operand{l.This(), selfType(l.class.Class)}
}

// enclosingInstance returns the instance of the current class, or of one around it, that is the given class.
func (l *lowering) enclosingInstance(of *classDecl) operand {
	instance := l.self()
	for c := l.class; c != of; c = c.enclosing {
		switch {
		case c.outerField == nil:
			return l.opaque(selfType(of.Class))
		case c == l.class && l.outerParam != nil:
			instance.value = l.outerParam
		default:
			instance = l.load(fieldPlace(instance.value, c.Name, c.outerField, plain(c.enclosing.Name)))
		}
	}
	return operand{instance.value, selfType(of.Class)}
}

// A place is something that can be assigned to. At most one of its first three fields is set; if none is,
// it is a value that can only be read.
type place struct {
	local    *local
	field    *model.FieldRef
	element  bool
	operands []*model.Value // the object; or the array and the index; or the value
	t        javaType
}

func valuePlace(o operand) place { return place{operands: []*model.Value{o.value}, t: o.t} }

// fieldPlace returns a field of an object, which is nil for a static one.
func fieldPlace(object *model.Value, owner model.Type, field *model.Field, t javaType) place {
	p := place{field: &model.FieldRef{Owner: owner, Name: field.Name, Static: field.Flags.Has(model.Static), Bound: field}, t: t}
	if !p.field.Static {
		p.operands = []*model.Value{object}
	}
	return p
}

func (l *lowering) load(p place) operand {
	switch {
	case p.local != nil:
		return operand{l.read(p.local), p.t}
	case p.element:
		return l.emit(p.t, model.Value{Op: model.GetElement, Args: slices.Clone(p.operands)})
	case p.field == nil:
		return operand{p.operands[0], p.t}
	}
	if p.field.Bound != nil {
		if constant := constantOf(p.field.Bound, l.evaluating); constant != nil {
			return l.constant(p.t.name, *constant)
		}
	}
	return l.emit(p.t, model.Value{Op: model.GetField, Field: p.field, Args: slices.Clone(p.operands)})
}

func (l *lowering) store(p place, value *model.Value) {
	switch operands := append(slices.Clone(p.operands), value); {
	case p.local != nil && p.local.owner == l:
		l.Set(p.local.variable, value)
	case p.element:
		l.Emit(model.Value{Op: model.SetElement, Args: operands})
	case p.field != nil:
		l.Emit(model.Value{Op: model.SetField, Field: p.field, Args: operands})
	}
}

// place lowers what an assignable expression needs, short of reading or writing it.
func (l *lowering) place(n syntax.Node) place {
	switch n.Kind() {
	case "parenthesized_expression":
		return l.place(n.First())
	case "array_access":
		array, index := l.expression(n.Field("array"), javaType{}), l.expression(n.Field("index"), javaType{})
		l.at(n)
		return place{element: true, operands: []*model.Value{array.value, index.value}, t: array.t.element()}
	case "identifier", "field_access":
		return l.asPlace(l.meaningOf(n, false), n)
	}
	return valuePlace(l.expression(n, javaType{}))
}

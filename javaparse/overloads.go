package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// An argument is one that has been lowered, or a lambda or method reference that waits to learn its type.
type argument struct {
	operand
	function syntax.Node
}

// An overload is a method that a call may mean.
type overload struct {
	*model.Method
	genericMethod
	// spread says that the call's last arguments go into an array.
	spread bool
}

// paramFor returns the type that an argument is passed as.
func (o *overload) paramFor(i int) javaType {
	if last := len(o.params) - 1; o.spread && i >= last {
		return o.params[last].element()
	}
	return o.params[i]
}

// methodsNamed returns the methods of that name that a class declares or inherits, those that override first.
func (s scope) methodsNamed(class *model.Class, name string) []*model.Method {
	if class == nil {
		return nil
	}
	if name == model.Constructor {
		return class.Constructors()
	}
	var methods []*model.Method
	for _, ancestor := range class.Ancestors() {
		for _, method := range ancestor.MethodsNamed(name) {
			if !method.Flags.Has(model.Private) || ancestor.Outermost() == s.class.Outermost() {
				methods = append(methods, method)
			}
		}
	}
	return methods
}

// chooseOverload picks a method in Java's three phases: without boxing, with it, and with variable arguments.
// If arguments of unknown type leave several, it returns nil, and the result type that they agree on.
func (l *lowering) chooseOverload(owner *model.Class, methods []*model.Method, arguments []argument) (chosen *overload, result model.Type) {
	// Code that compiles fits its only candidate, and proving so would load the class of every argument.
	if len(methods) == 1 && !methods[0].Flags.Has(model.Varargs) && hasAllMembers(owner) {
		if only := (&overload{Method: methods[0], genericMethod: genericMethodOf(methods[0])}); len(only.params) == len(arguments) {
			return only, ""
		}
	}
	var possible []*overload
	for phase := range 3 {
		sure := false
		for _, method := range methods {
			o := &overload{Method: method, spread: phase == 2}
			if fit := l.applies(o, arguments, phase > 0); fit != model.No && !slices.ContainsFunc(possible, o.isHiddenBy) {
				possible, sure = append(possible, o), sure || fit == model.Yes
			}
		}
		if sure {
			break
		}
	}
	if len(possible) == 0 {
		return nil, ""
	}
	if len(possible) == 1 {
		return possible[0], ""
	}
	for _, o := range possible {
		beatsAll := !slices.ContainsFunc(possible, func(other *overload) bool { return !l.isAsSpecific(o, other, arguments) })
		if beatsAll && l.applies(o, arguments, true) == model.Yes {
			return o, ""
		}
	}
	if first := possible[0].result; !first.isGeneric() && !slices.ContainsFunc(possible, func(o *overload) bool { return o.result.name != first.name }) {
		return nil, first.name
	}
	return nil, ""
}

// hasAllMembers reports whether every method that a class inherits is in view.
func hasAllMembers(class *model.Class) bool {
	// The built-in table has some classes by name only.
	return class.IsComplete() && !slices.ContainsFunc(class.Superclasses(), func(c *model.Class) bool { return c.IsJDK() && len(c.Methods()) == 0 })
}

// isHiddenBy reports whether an overload found earlier is the same method, or overrides it.
func (o *overload) isHiddenBy(earlier *overload) bool {
	return earlier.Method == o.Method || slices.EqualFunc(earlier.params, o.params, func(own, inherited javaType) bool {
		return own.name == inherited.name || inherited.variable != "" && earlier.Class != o.Class
	})
}

func (l *lowering) applies(o *overload, arguments []argument, boxing bool) model.Answer {
	if m, isSource := o.Decl.(*methodDecl); isSource && !o.spread && len(m.parameters) != len(arguments) {
		return model.No // known without resolving any of its types
	}
	if o.spread && !o.Flags.Has(model.Varargs) {
		return model.No
	}
	o.genericMethod = genericMethodOf(o.Method)
	if !o.spread && len(o.params) != len(arguments) || o.spread && (len(o.params) == 0 || len(arguments) < len(o.params)-1) {
		return model.No
	}
	all := model.Yes
	for i, a := range arguments {
		switch fit := l.accepts(o.paramFor(i).name, a, boxing); fit {
		case model.No:
			return model.No
		case model.Unknown:
			all = model.Unknown
		}
	}
	return all
}

func (l *lowering) accepts(param model.Type, a argument, boxing bool) model.Answer {
	t := a.t.name
	switch {
	case a.function.Exists():
		return l.acceptsFunction(param, a.function)
	case t == "" || param == "":
		return model.Unknown
	case t == nullType:
		return answer(!param.IsPrimitive())
	case t.IsPrimitive() != param.IsPrimitive() && !boxing:
		return model.No
	case param.IsPrimitive():
		return answer(widens(t.Unboxed(), param))
	}
	return l.class.Subtype(t.Boxed(), param)
}

func answer(yes bool) model.Answer {
	if yes {
		return model.Yes
	}
	return model.No
}

func widens(from, to model.Type) bool {
	order := []model.Type{model.Byte, model.Short, model.Int, model.Long, model.Float, model.Double}
	if from == model.Char && to != model.Short {
		from = model.Int
		return to == model.Char || slices.Index(order, to) >= slices.Index(order, from)
	}
	return from == to || slices.Contains(order, from) && slices.Index(order, to) > slices.Index(order, from)
}

func (l *lowering) acceptsFunction(param model.Type, function syntax.Node) model.Answer {
	class := l.class.Lookup(param)
	if class == nil {
		return unknownUnless(param.IsPrimitive() || param.IsArray())
	}
	method := functionalMethod(class)
	if method == nil {
		return unknownUnless(!class.Flags.Has(model.Interface) || len(class.Methods()) > 0 && class.IsComplete())
	}
	if function.Kind() == "lambda_expression" {
		return answer(len(lambdaParameters(function)) == len(method.Params()))
	}
	return model.Yes
}

// unknownUnless is No where that is proved, and otherwise Unknown.
func unknownUnless(disproved bool) model.Answer {
	if disproved {
		return model.No
	}
	return model.Unknown
}

// functionalMethod returns the one abstract method of an interface, or nil.
func functionalMethod(class *model.Class) *model.Method {
	if !class.Flags.Has(model.Interface) {
		return nil
	}
	var only *model.Method
	for _, ancestor := range class.Ancestors() {
		for _, method := range ancestor.Methods() {
			// An interface may declare equals again, as Comparator does.
			if !method.Flags.Has(model.Abstract) || method.Is("equals", model.Object) || class.Dispatch(method) != method {
				continue
			}
			if only != nil {
				return nil
			}
			only = method
		}
	}
	return only
}

func (l *lowering) isAsSpecific(o, other *overload, arguments []argument) bool {
	if o.spread != other.spread {
		return other.spread
	}
	for i := range arguments {
		own, theirs := o.paramFor(i).name, other.paramFor(i).name
		if !widens(own, theirs) && l.class.Subtype(own, theirs) != model.Yes && (!own.IsPrimitive() || theirs.IsPrimitive()) {
			return false
		}
	}
	return true
}

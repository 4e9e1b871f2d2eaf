package loadpath

import (
	"slices"
	"strings"

	"cllint/internal/flow/definer"
	"cllint/model"
)

// How deep the walk goes into code that is not the loader's own, and how many implementations of a method it tries.
const (
	foreignLookups  = 12
	foreignCarriers = 6
	foreignHelpers  = 2
	maxImplementers = 8
)

// dispatch returns the methods in view that a call on something other than the loader may run, if they can matter.
func (w *walker) dispatch(c *call, target *model.Method) []*model.Method {
	if target == nil {
		return nil
	}
	isExact := c.Callee.Kind != model.Virtual
	if !isExact && c.arg(0).shape == object {
		if class := c.Class().Lookup(c.args[0].class); class != nil && class.Dispatch(target) != nil {
			target, isExact = class.Dispatch(target), true
		}
	}
	switch {
	case target.Class.IsJDK() || !w.canMatter(c, target):
		return nil
	case !target.Flags.Has(model.Abstract) && (isExact || !isDefault(target)):
		return []*model.Method{target}
	case w.isRunning(target):
	case c.yieldsClass(target) || w.forResource || w.isOwn(target.Class) && target.Result() != model.Boolean:
		return w.implementations(target)
	}
	return nil
}

// isDefault reports whether a method is only what runs unless a subtype says otherwise: an interface's, or one
// that returns a constant.
func isDefault(method *model.Method) bool {
	if method.Flags.Has(model.Private|model.Final) || method.Class.Flags.Has(model.Final) {
		return false
	}
	if method.Class.Flags.Has(model.Interface) {
		return true
	}
	for v := range method.Body().Values() {
		if !isGiven(v) && v.Op != model.Goto && (v.Op != model.Return || len(v.Args) == 0 || v.Args[0].Op != model.Const) {
			return false
		}
	}
	return true
}

// canMatter reports whether a method may look for a class, test the name, read bytes, or touch shared state.
// Lowering a method costs more than following it, so no other is entered.
func (w *walker) canMatter(c *call, method *model.Method) bool {
	result := method.Result()
	takesName, takesLoader := c.passes(isFromName), c.passes(isSelf)
	switch {
	case w.isOwn(method.Class):
		return true
	case w.forResource:
		return false
	case c.scope.foreign >= foreignCarriers:
		return c.scope.foreign < foreignLookups && takesName && result == model.JavaClass
	case slices.ContainsFunc(c.args, w.callsBack), takesLoader && !slices.ContainsFunc(c.args, isSelf) && slices.ContainsFunc(c.args, isWholeName):
		return true
	case result == model.JavaClass || result == model.Object || result == optionalType:
		if takesName || takesLoader {
			return true
		}
	case w.is(result, model.ClassLoader):
		return len(method.Params()) == 0 || c.passes(func(arg value) bool { return arg.shape == classLiteral })
	}
	if c.scope.foreign >= foreignHelpers {
		return false
	}
	isAboutName := result == model.Boolean || result == model.String && method.IsStatic() && len(c.args) == 1
	if takesName && (isAboutName && c.scope.foreign == 0 && (w.probing || isSmall(method)) || isContent(result) || w.is(result, lockType)) {
		return true
	}
	return w.parallel == model.Yes && (method.IsStatic() && takesName || c.hasReceiver() && c.args[0].has(held)) &&
		c.path.locks.OnlyPerName() && slices.ContainsFunc(method.Class.Fields(), w.isCollection)
}

// callsBack reports whether a value is a closure or an inner object through which a helper can run the loader's code.
func (w *walker) callsBack(v value) bool {
	if v.shape == object && v.carries(isSelf) {
		class := w.class.Lookup(v.class)
		return class != nil && w.isOwn(class)
	}
	return v.shape == closure && v.carries(isSelf)
}

// isSmall reports whether a helper is worth following for the sake of its result alone.
func isSmall(method *model.Method) bool {
	const mostBlocks = 16
	return method.Body() != nil && len(method.Body().Blocks) <= mostBlocks
}

func (w *walker) isCollection(field *model.Field) bool {
	t := field.Type()
	return t.Package() == "java.util" && (w.is(t, mapType) || w.is(t, collectionType))
}

// implementations returns what the classes in view run for an abstract method, unless they are too many.
func (w *walker) implementations(abstract *model.Method) []*model.Method {
	if !slices.Contains(w.strategies, abstract.Class) {
		w.strategies = append(w.strategies, abstract.Class)
	}
	classes := slices.Concat(abstract.Class.Subtypes(), abstract.Class.Nest())
	for _, top := range w.ownCode {
		classes = append(classes, top.Nest()...)
	}
	var methods []*model.Method
	for _, class := range classes {
		if class.IsAbstract() || class.IsLoader() || !class.Is(abstract.Class.Name) || !w.isNear(class) {
			continue
		}
		if method := class.Dispatch(abstract); method != nil && !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	if len(methods) > maxImplementers {
		return nil
	}
	return methods
}

// implementsInside reports whether a class inside the loader implements a method, and may define classes in it.
func (w *walker) implementsInside(abstract *model.Method) bool {
	return abstract != nil && slices.ContainsFunc(append([]*model.Class{w.class}, w.class.Superclasses()...), func(loader *model.Class) bool {
		return !loader.IsJDK() && hasInnerSubtype(loader, abstract.Class) && definer.Defines(loader)
	})
}

func hasInnerSubtype(outer, of *model.Class) bool {
	return slices.ContainsFunc(outer.Nest(), func(inner *model.Class) bool { return inner.Outer() == outer && inner.Is(of.Name) })
}

// isNear reports whether a class is in the same project as the loader, going by their packages. An implementation
// from elsewhere only happens to be in view.
func (w *walker) isNear(class *model.Class) bool {
	return slices.ContainsFunc(w.ownCode, func(own *model.Class) bool {
		ours, theirs := strings.Split(own.Name.Package(), "."), strings.Split(class.Name.Package(), ".")
		shared := min(3, len(ours)-1, len(theirs)) // as in org.example.product
		return slices.Equal(ours[:shared], theirs[:shared])
	})
}

// isRunning reports whether an implementation of a method is running. One that wraps another could wrap any.
func (w *walker) isRunning(abstract *model.Method) bool {
	return slices.ContainsFunc(w.running, func(active activeCall) bool {
		method := active.frame.Method
		return method.Name == abstract.Name && method.Class.Is(abstract.Class.Name)
	})
}

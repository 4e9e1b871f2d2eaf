package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// parentIsHost reports whether the parent is always the system loader or that of a class of the program.
func (w *walker) parentIsHost() bool {
	base := w.class
	for !base.Superclass().IsJDK() {
		base = base.Superclass()
	}
	for _, constructor := range base.Constructors() {
		call := ConstructorCall(constructor)
		if call == nil || call.Callee.Owner == base.Name {
			continue
		}
		if parent := parentArgument(call, 0); parent != nil && w.settle(parent, nil, 0).role != Host {
			return false
		}
	}
	return true
}

// isParentArgument reports whether a parameter is a loader given to a constructor, directly or through a setter,
// that passes no different one on as the parent.
func (w *walker) isParentArgument(param *model.Value) bool {
	method := param.Method()
	if !w.class.Is(method.Class.Name) || !w.is(param.Type, model.ClassLoader) {
		return false
	}
	if method.Name != model.Constructor {
		callers, _ := origin.Callers(method)
		return slices.ContainsFunc(callers, func(call *model.Value) bool {
			return call.Op == model.Call && call.Method().Name == model.Constructor && param.Index < len(call.Args) &&
				w.settle(call.Args[param.Index], nil, 0).role == Parent
		})
	}
	parent := parentArgument(ConstructorCall(method), 0)
	if parent == nil || parent.IsNull() || slices.Contains(sources(parent), param) {
		return true
	}
	if parent = parent.Uncast(); parent.Op == model.Param {
		return haveSameArgument(parent, param)
	}
	return slices.Contains(parent.Args, param) || parent.Op == model.New || w.settle(parent, nil, 0).role == Builtin
}

// haveSameArgument reports whether two parameters of a local or anonymous class's constructor are always given one
// value, as when the class captures what it passes to its superclass.
func haveSameArgument(a, b *model.Value) bool {
	if a.Class().Nesting < model.Local {
		return false
	}
	instances := origin.Instances(a.Class())
	return len(instances) > 0 && !slices.ContainsFunc(instances, func(made *model.Value) bool {
		given := origin.Passed(made, a)
		return given == nil || given != origin.Passed(made, b)
	})
}

// ConstructorCall returns the this(...) or super(...) of a constructor, or nil.
func ConstructorCall(constructor *model.Method) *model.Value {
	for v := range constructor.Body().Values() {
		if api.IsConstructorCall(v) && v.Args[0].Op == model.This {
			return v
		}
	}
	return nil
}

// parentArgument returns the argument of a constructor call that becomes the parent. It returns nil if there is
// none, or if that is not known.
func parentArgument(call *model.Value, depth int) *model.Value {
	if call == nil || depth > maxSettling {
		return nil
	}
	target := call.Target()
	if target == nil {
		return nil
	}
	if target.Class.IsJDK() {
		return argumentAt(call, slices.Index(target.Params(), model.ClassLoader))
	}
	if inner := parentArgument(ConstructorCall(target), depth+1); inner != nil {
		if param := sources(inner); len(param) == 1 && param[0].Op == model.Param {
			return argumentAt(call, param[0].Index-1)
		}
	}
	return nil
}

func argumentAt(call *model.Value, i int) *model.Value {
	if i < 0 {
		return nil
	}
	return call.Argument(i)
}

package loadpath

import (
	"slices"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// loaderFrom plays the JDK's methods that return a loader.
func (w *walker) loaderFrom(v *model.Value, args []value) (loader value, ok bool) {
	if v.Op != model.Call {
		return value{}, false
	}
	switch name := v.Callee.Name; {
	case name == "getContextClassLoader" && v.Calls("java.lang.Thread"):
		if thread := v.Args[0].Uncast(); thread.Calls("java.lang.Thread", "currentThread") {
			return loaderAs(Context), true
		}
	case name == "getClassLoader" && v.Calls(model.JavaClass):
		if args[0].shape == classLiteral && w.class.Program.JDK(args[0].class) != nil {
			return loaderAs(Builtin), true
		}
		if args[0].shape == classLiteral || v.Args[0].Calls(model.Object, "getClass") && v.Args[0].Args[0].Op == model.This {
			return value{shape: otherLoader, role: Host, null: model.No}, true
		}
	case name == "getSystemClassLoader" && len(args) == 0:
		return value{shape: otherLoader, role: Host, null: model.No}, true
	case name == "getPlatformClassLoader" && len(args) == 0:
		return value{shape: otherLoader, role: Builtin, null: model.No}, true
	case name == "getParent" && v.Calls(model.ClassLoader):
		if isSelf(args[0]) {
			return loaderAs(Parent), true
		}
		return loaderAs(Builtin), true
	}
	return value{}, false
}

// roleOf returns what a loader is to this one.
func (w *walker) roleOf(loader value) Role {
	role := w.plainRole(loader, 0)
	if role == Host && w.parentIsHost() {
		return Parent
	}
	return role
}

func (w *walker) plainRole(loader value, depth int) Role {
	switch {
	case loader.null == model.Yes:
		return Builtin
	case loader.shape != stored || isFromName(loader) || depth > maxSettling:
		return loader.role
	}
	var roles []Role
	for _, content := range w.contents(loader) {
		roles = append(roles, w.plainRole(content, depth+1))
	}
	switch {
	case slices.Contains(roles, Parent):
		return Parent
	case slices.Contains(roles, Fresh) && w.class.Program.JDK(loader.field.Type()) == nil:
		return Fresh // the others of that class are copies or successors
	case len(roles) == 0 || slices.Contains(roles, Peer) || slices.Contains(roles, Older):
		if isFixed(loader.field) {
			return Older
		}
		return Peer
	case slices.Contains(roles, Host):
		return Host
	case slices.Contains(roles, Fresh):
		return Fresh
	}
	return Builtin
}

// isFixed reports whether a field holds a loader that was there before this one and is most unlikely to ask back:
// it is a constant, or what a private loader was made with.
func isFixed(field *model.Field) bool {
	return field.Flags.Has(model.Final) &&
		(field.Flags.Has(model.Static) || field.Type() == model.ClassLoader && field.Class.IsLoader() && origin.IsHidden(field.Class))
}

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
		return getSameArgument(parent, param)
	}
	return slices.Contains(parent.Args, param) || parent.Op == model.New || w.settle(parent, nil, 0).role == Builtin
}

// getSameArgument reports whether two parameters of a local or anonymous class's constructor are always given one
// value, as when the class captures what it passes to its superclass.
func getSameArgument(a, b *model.Value) bool {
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
		if v.Op == model.Call && v.Callee.Kind == model.Init && v.Args[0].Op == model.This {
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

package registration

import (
	"slices"

	"cllint/internal/flow/origin"
	"cllint/model"
)

func (run *initialization) call(v *model.Value, args []value) (result value, returns bool) {
	switch {
	case isDirectCall(v):
		run.register(v, registeredBy(v.Method()))
	case v.Calls("java.lang.System", "getSecurityManager"):
		return value{shape: constant}, true // null, as it is by default and since Java 24 always
	case v.Op == model.New:
		return run.instantiate(v), true
	case v.Calls(model.JavaClass, "forName") && len(args) > 0 && args[0].constant.Text == string(model.ClassLoader):
		return value{shape: loaderClass}, true
	case slices.ContainsFunc(args, isName) && v.Calls(model.JavaClass, "getMethod"):
		run.fail(PublicLookup, v)
		return value{}, false
	case slices.ContainsFunc(args, isName) && v.Calls(model.JavaClass, "getDeclaredMethod"):
		return value{shape: reflected}, true
	case v.Calls(model.JavaClass, "getDeclaredMethods") && args[0].shape == loaderClass && v.Method().Declared().Decl.Mentions(Method):
		return value{shape: reflected}, true // a search for it among them
	case slices.ContainsFunc(args, isName) && v.Calls("java.lang.invoke.MethodHandles$Lookup"):
		return value{shape: handle}, true
	case len(args) > 0 && (args[0].shape == reflected || args[0].shape == handle) && v.Receiver() != nil:
		return value{}, run.reflect(v, args[0])
	case len(args) > 0 && args[0].shape == function && (v.Receiver() != nil || origin.RunsAction(v)):
		return run.apply(v, args[0].made)
	default:
		return run.callHelper(v, args)
	}
	return value{}, true
}

func isName(v value) bool { return v.shape == constant && v.constant.Text == Method }

func (run *initialization) instantiate(v *model.Value) value {
	class := v.Class().Lookup(v.Callee.Owner)
	switch {
	case class == nil || class.IsJDK():
	case class.Is(run.class.Name):
		if run.registered == nil && run.instance == nil {
			run.instance = v
		}
	case run.isNested(class):
		run.start(class)
		return value{shape: function, made: v}
	}
	return value{}
}

// reflect plays a call on the reflected method, and reports whether it returns.
func (run *initialization) reflect(v *model.Value, method value) bool {
	switch name := v.Callee.Name; {
	case method.shape == handle: // it fails on some releases and works on others
		run.unknown = run.unknown || run.aside == 0
	case name == "setAccessible" && !v.Class().IsLoader():
		run.fail(NoAccess, v)
		return false
	case name == "invoke" && v.Class().IsLoader():
		run.register(v, v.Class())
	case name == "invoke":
		run.fail(NoAccess, v)
		return false
	}
	return true
}

// apply runs a closure, or a method of a nested class's instance.
func (run *initialization) apply(v, made *model.Value) (result value, returns bool) {
	if made.Op == model.Closure && isDirectCall(made) {
		run.register(made, registeredBy(made.Method()))
		return value{}, true
	}
	method := made.Target()
	if made.Op == model.New {
		class := made.Class().Lookup(made.Callee.Owner)
		if method = class.FindMethod("run"); v.Receiver() != nil && v.Target() != nil {
			method = class.Dispatch(v.Target())
		}
	}
	if method == nil || method.Class.IsJDK() {
		return value{}, true
	}
	return run.descend(v, method, nil)
}

func (run *initialization) callHelper(v *model.Value, args []value) (result value, returns bool) {
	carries := slices.ContainsFunc(args, func(arg value) bool { return isName(arg) || arg.shape == reflected })
	target := v.Target()
	if target != nil && !target.Class.IsJDK() && !target.Flags.Has(model.Abstract) {
		if run.isNested(target.Class) {
			run.start(target.Class)
		}
		if carries || target.IsStatic() && namesMethod(target) || run.isNested(target.Class) || run.class.Is(target.Class.Name) || target.Result() == "java.lang.reflect.Method" {
			return run.descend(v, target, args)
		}
	}
	// Whatever is given a function may run it, and what is given the name may do anything with it.
	instance := run.instance
	for _, arg := range args {
		if arg.shape == function {
			run.apply(v, arg.made)
		}
	}
	run.instance = instance // it may as well not
	if carries && (target == nil || !target.Class.IsJDK()) && v.Type != model.Boolean {
		return value{shape: handle}, true
	}
	return value{}, true
}

func (run *initialization) descend(call *model.Value, method *model.Method, args []value) (result value, returns bool) {
	if slices.Contains(run.stack, call) {
		return value{}, true
	}
	run.stack = append(run.stack, call)
	defer func() { run.stack = run.stack[:len(run.stack)-1] }()
	return run.enter(method, args)
}

// register notes a call that registers some class.
func (run *initialization) register(v *model.Value, class *model.Class) {
	switch {
	case run.aside > 0:
	case class != run.class:
		run.fail(InheritedHelper, v)
	case run.registered == nil:
		run.registered = v
	}
}

// fail notes a failure, at the last place where the loader's own code leads to its cause.
func (run *initialization) fail(reason Reason, cause *model.Value) {
	if run.aside > 0 {
		return
	}
	for _, at := range slices.Backward(append(slices.Clone(run.stack), cause)) {
		if registeredBy(at.Method()) == run.class {
			run.failures = append(run.failures, Failure{reason, at, cause})
			return
		}
	}
	run.failures = append(run.failures, Failure{reason, cause, cause})
}

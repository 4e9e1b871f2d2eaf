package contextloader

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

func isReturned(old *model.Value) bool {
	return slices.ContainsFunc(origin.LocalUses(old), func(use origin.Use) bool { return use.By.Op == model.Return })
}

// isKept reports whether the old loader is kept for later in a field, a collection or an object.
func isKept(old *model.Value) (stored bool) {
	for _, use := range origin.Of(old).Uses() {
		switch by := use.By; {
		case use.IsReceiver() || use.Class().IsLoader() && use.Method().Name == model.Constructor:
		case by.Op == model.SetField:
			stored = stored || by.TargetField() == nil || !by.TargetField().Flags.Has(model.Synthetic)
		case by.Op == model.SetElement:
			stored = stored || !slices.ContainsFunc(by.Args[0].Uses, func(v *model.Value) bool { return v.Callee != nil })
		case by.Op == model.Closure || by.Op == model.New && !by.Creates(model.ClassLoader) && !mayBeLoader(by):
			stored = stored || !slices.ContainsFunc(by.Uses, origin.RunsAction) && (by.Op == model.Closure || outlives(by))
		case by.Op == model.Call && !use.Followed && by.Receiver() != nil && !api.SetsContextLoader(by) && !api.IsLogging(by):
			stored = stored || isContainer(by) || len(by.Uses) == 0
		}
	}
	return stored
}

// outlives reports whether an object is returned, stored or passed on.
func outlives(object *model.Value) bool {
	return slices.ContainsFunc(origin.LocalUses(object), func(use origin.Use) bool { return use.By.Op != model.Cast && use.By.Op != model.If })
}

// mayBeLoader reports whether a new object whose class is not in view is used as a context loader.
func mayBeLoader(object *model.Value) bool {
	return slices.ContainsFunc(object.Uses, api.SetsContextLoader)
}

// catchesAll reports whether a call goes to code in view that does all its work under a handler of any exception.
func catchesAll(call *model.Value) bool {
	callee, _ := origin.Callee(call)
	return callee != nil && callee.Body() != nil && !origin.InMethod(callee, func(v *model.Value) bool {
		return mayThrow(v) && !origin.Recovers(origin.Catcher(v, "java.lang.RuntimeException"))
	}) && len(callee.Signature().Throws) == 0
}

func mayThrow(v *model.Value) bool {
	return v.Op == model.Throw || api.IsWork(v) && !isJDKAccessor(v)
}

// isHarmless reports whether a call is logging or a trivial accessor, which are taken not to throw. With lenient
// set, any getter whose code is not in view is taken to be trivial.
func isHarmless(call *model.Value, lenient bool) bool {
	name := call.Callee.Name
	if !api.IsWork(call) || api.IsGetClass(call) || call.Calls(api.Thread, "currentThread", "setName", "setContextClassLoader") ||
		call.Calls("java.lang.System", "nanoTime", "currentTimeMillis", "getSecurityManager") ||
		call.Calls(model.ClassLoader, "getParent") || isKotlinCheck(call) {
		return true
	}
	if callee, _ := origin.Callee(call); callee != nil {
		return callee.Body() != nil && !origin.InMethod(callee, mayThrow)
	}
	return isJDKAccessor(call) || lenient && isGetter(call) && !api.IsStandard(call) || name == model.Constructor && call.Callee.Owner == model.Object
}

func isKotlinCheck(call *model.Value) bool {
	return call.Callee.Owner == "kotlin.jvm.internal.Intrinsics"
}

// isJDKAccessor reports whether a call only reads or keeps a value in one of the JDK's basic objects, makes an
// empty one, or releases a lock.
func isJDKAccessor(call *model.Value) bool {
	switch call.Callee.Owner.Package() {
	case "java.util.concurrent.atomic":
		return true
	case "java.util.concurrent.locks":
		return call.Callee.Name == "unlock" || call.Callee.Name == "readLock" || call.Callee.Name == "writeLock"
	case "java.lang", "java.util":
	default:
		return false
	}
	if call.Callee.Kind == model.Init {
		return len(call.Arguments()) == 0
	}
	switch call.Callee.Name {
	case "size", "length", "currentThread":
		return true
	case "iterator", "toArray":
		return call.Calls("java.util.Collection")
	case "hasNext", "next":
		return call.Receiver().Calls("java.util.Collection", "iterator")
	}
	return call.Calls("java.lang.ThreadLocal") || isGetter(call) && !call.Calls("java.util.ServiceLoader")
}

func isGetter(call *model.Value) bool {
	if target := call.Target(); call.Receiver() == nil || len(call.Args) > 1 || target != nil && len(target.Signature().Throws) > 0 {
		return false
	}
	name := call.Callee.Name
	return strings.HasPrefix(name, "get") && name != "get" || strings.HasPrefix(name, "is")
}

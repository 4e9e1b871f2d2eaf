package contextloader

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// isHarmless reports whether a call is logging or a trivial accessor, which are taken not to throw. With lenient
// set, any getter whose code is not in view is taken to be trivial.
func isHarmless(call *model.Value, lenient bool) bool {
	name := call.Callee.Name
	if isKnownHarmless(call) {
		return true
	}
	if callee, _ := origin.Callee(call); callee != nil {
		return callee.Body() != nil && !origin.InMethod(callee, mayThrow)
	}
	return isJDKAccessor(call) || lenient && isGetter(call) && !api.IsStandard(call) || name == model.Constructor && call.Callee.Owner == model.Object
}

func isKnownHarmless(call *model.Value) bool {
	return !api.IsWork(call) || api.IsGetClass(call) || call.Calls(api.Thread, "currentThread", "setName", "setContextClassLoader") ||
		call.Calls("java.lang.System", "nanoTime", "currentTimeMillis", "getSecurityManager") ||
		call.Calls(model.ClassLoader, "getParent") || api.IsKotlinCheck(call)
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
	case "size", "length", "currentThread", "orElse":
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

// isLikelyToThrow reports whether a call shows that it can fail: it declares an exception that is not caught, throws
// a new one itself, or runs a task or a callback.
func isLikelyToThrow(call *model.Value) bool {
	target := call.Target()
	switch {
	case target == nil, call.Calls("java.io.InputStream", "close"), call.Calls("java.io.Reader", "close"):
		return false
	case len(target.Signature().Throws) > 0:
		return slices.ContainsFunc(target.Signature().Throws, func(t model.Type) bool { return origin.Catcher(call, t) == nil })
	case target.Class.IsJDK():
		return runsTask(call) || call.Callee.Owner.Package() == "java.util.function" || call.Calls("java.util.ServiceLoader") ||
			strings.HasPrefix(target.Name, "parse") || target.Name == "requireNonNull"
	case target.Flags.Has(model.Abstract):
		return !isGetter(call) && (call.Args[0].Uncast().Op == model.Param || isBeforeTry(call))
	}
	return origin.InMethod(target, func(v *model.Value) bool { return v.Op == model.Throw && v.Args[0].Op == model.New })
}

// expects reports whether a handler takes an exception that a call declares.
func expects(handler model.Handler, call *model.Value) bool {
	return call.Callee != nil && call.Target() != nil &&
		slices.ContainsFunc(call.Target().Signature().Throws, func(t model.Type) bool { return origin.Catcher(call, t) == handler.Block })
}

// isBeforeTry reports whether a call comes before the try block whose finally sets the context loader.
func isBeforeTry(call *model.Value) bool {
	return origin.InMethod(call.Method(), func(v *model.Value) bool {
		return api.SetsContextLoader(v) && isInFinally(v) && call.Block.Dominates(v.Block) && !isInFinally(call)
	})
}

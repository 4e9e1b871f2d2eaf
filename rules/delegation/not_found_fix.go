package delegation

import (
	"slices"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/model"
)

// What is here is shared by the fixes that make a lookup throw ClassNotFoundException.

const classNotFound model.Type = "java.lang.ClassNotFoundException"

func declaresNotFound(method *model.Method) bool {
	return slices.Contains(method.Signature().Throws, classNotFound)
}

// letThrow makes a method declare the exception, and reports whether it can with no change to any caller in view.
func letThrow(f *edit.Fix, loader *loadpath.Loader, method *model.Method) bool {
	if declaresNotFound(method) {
		return true
	}
	inherited := method.Class.Superclass().FindMethod(method.Name, method.Params()...)
	if inherited == nil || !declaresNotFound(inherited) || method.Flags.Has(model.Public) || len(loader.Subclasses) > 0 ||
		loader.Class != method.Class || !callersExpectNotFound(method) {
		return false
	}
	f.AddThrows(method.Syntax(), classNotFound)
	return true
}

func callersExpectNotFound(method *model.Method) bool {
	for _, caller := range (model.Trigger{Word: method.Name}).Select(method.Class.Outermost()) {
		for v := range caller.Body().Values() {
			if v.Callee != nil && v.Callee.Name == method.Name && v.Target() == method && (v.Op != model.Call || !declaresNotFound(caller)) {
				return false
			}
		}
	}
	return true
}

// throwNotFound returns the statement that reports a miss from a place in a lookup method, or nothing if a handler
// there might take the exception.
func throwNotFound(at *model.Syntax) string {
	for inner := at; inner != nil; inner = inner.Parent {
		if inner.Role == model.BodyRole && edit.Catches(inner.Parent, "ClassNotFoundException", "ReflectiveOperationException", "Exception", "Throwable") {
			return ""
		}
	}
	arguments := edit.Parameter(at.Member(), 0)
	if arguments == "" {
		return ""
	}
	if handler := at.Enclosing(model.CatchClause); handler != nil && handler.Name() != "_" {
		arguments += ", " + handler.Name()
	}
	return "throw new ClassNotFoundException(" + arguments + ");"
}

package delegation

import (
	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixRecursion(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	call := offence.Event.At
	if call == nil || call.Op != model.Call || call.Callee.Name != "loadClass" && call.Callee.Name != "forName" {
		return nil
	}
	return edit.Suggest(pass, call.Class(), func(f *edit.Fix) string {
		switch method := call.Method(); {
		case !method.Class.IsLoader():
		case method.Is("loadClass", model.String, model.Boolean):
			return passResolve(f, call)
		case method.Is("findClass", model.String):
			return reportMiss(f, offence.Loader, call)
		}
		return ""
	})
}

// passResolve makes the two-argument loadClass call the one that it overrides.
func passResolve(f *edit.Fix, call *model.Value) string {
	resolve := edit.Parameter(call.Method().Syntax(), 1)
	if resolve == "" || !asksSelf(call) || !call.Class().Superclass().FindMethod("loadClass", model.String).Class.IsJDK() {
		return ""
	}
	callSuper(f, call, resolve)
	return "call super.loadClass with both arguments"
}

// asksSelf reports whether a call is of a loadClass of the loader that makes it, its own or an inherited one.
func asksSelf(call *model.Value) bool {
	return call.Calls(model.ClassLoader, "loadClass") && call.Args[0].Op == model.This
}

// callSuper rewrites such a call as one of the superclass's two-argument method.
func callSuper(f *edit.Fix, call *model.Value, resolve string) {
	written := call.Syntax()
	if object := written.Part(model.ObjectRole); object == nil {
		f.Prepend(written, "super.")
	} else if call.Callee.Kind != model.Super {
		f.Replace(object, "super")
	}
	if len(call.Arguments()) == 1 {
		f.Append(written.Argument(0), ", "+resolve)
	}
}

// reportMiss makes findClass give up where it would start again, unless super.loadClass is how the parent gets its turn.
func reportMiss(f *edit.Fix, loader *loadpath.Loader, call *model.Value) string {
	statement := call.Syntax().Up()
	mayAskParent := call.Callee.Kind == model.Super && loader.Order != loadpath.ParentFirst
	if !statement.Is(model.ReturnStatement) || mayAskParent || !declaresNotFound(call.Method()) {
		return ""
	}
	throw := throwNotFound(statement)
	if throw == "" {
		return ""
	}
	f.Unsafe()
	f.Replace(statement, throw)
	return "throw ClassNotFoundException instead"
}

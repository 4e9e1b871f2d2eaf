package usage

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/classpath"
	"cllint/internal/flow/loaded"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// unclosedLoader reports a URLClassLoader that a method makes and never closes, if neither the loader nor anything
// got from it is returned, stored or passed to other code. A program's main method and its helpers are skipped.
var unclosedLoader = &lint.Rule{
	ID:       "unclosed-loader",
	Faults:   []*lint.Fault{neverClosed},
	Triggers: classpath.Triggers,
	Requires: classpath.Requires,
	Check:    checkUnclosedLoader,
	Fixable:  true,
}

var neverClosed = &lint.Fault{
	Level: lint.Warning,
	Label: "not needed after this method",
	Why:   "its jars stay open until the loader is collected, which uses up file descriptors and locks the files on Windows",
	Help:  "make it in a try-with-resources statement",
}

func checkUnclosedLoader(pass *lint.Pass) {
	isInMain := func(v *model.Value) bool { return api.IsEntryPoint(v.Method().Declared()) }
	for _, loader := range classpath.Loaders(pass) {
		uses := loaded.Uses(loader)
		if len(uses) == 0 || slices.ContainsFunc(uses, loaded.Use.IsClose) || slices.ContainsFunc(uses, leaves) ||
			classpath.IsEmpty(loader) || origin.Everywhere(loader, isInMain) {
			continue
		}
		pass.Flag(lint.Findingf(neverClosed, loader.Span, "%s makes a URLClassLoader and never closes it", loader.Class()).With(fixUnclosed(pass, loader)))
	}
}

// leaves reports whether the use may keep the value after the method has ended.
func leaves(use loaded.Use) bool {
	switch by := use.By; by.Op {
	case model.Return, model.Closure:
		return true
	case model.SetField:
		return origin.Stored(by) == use.Value
	case model.SetElement:
		return by.Args[0].Uncast().Op != model.NewArray
	case model.Call, model.New:
		if use.IsReceiver() {
			// Loaded code that is handed an object may register itself with it.
			isObject := func(arg *model.Value) bool { return !api.IsPlain(arg.Type) }
			return by.Calls(api.Thread, "start") || looksUpStart(by) ||
				!api.IsStandard(by) && (use.Kind == loaded.Loader || slices.ContainsFunc(by.Arguments(), isObject))
		}
		return use.Kind == loaded.Loader || !onlyInspects(by)
	}
	return false
}

// looksUpStart reports whether a call finds a method that is named for starting something, which may outlive it.
func looksUpStart(call *model.Value) bool {
	starts := func(name string) bool {
		return slices.ContainsFunc([]string{"main", "start", "launch", "register", "install"}, func(verb string) bool { return strings.HasPrefix(name, verb) })
	}
	return call.Calls(model.JavaClass, "getMethod", "getDeclaredMethod") && slices.ContainsFunc(origin.Of(call.Argument(0)).Constants(), starts)
}

// onlyInspects reports whether a call keeps nothing of its arguments, beyond what it returns.
func onlyInspects(call *model.Value) bool {
	owner := call.Callee.Owner
	return api.IsLogging(call) || owner == model.JavaClass || owner == model.String || owner.Package() == "java.io" ||
		owner.Package() == "java.lang.reflect" && call.Callee.Name != "set" ||
		call.Calls("java.util.Properties", "load") || call.Creates("java.util.jar.Manifest") || call.Calls("java.util.Objects")
}

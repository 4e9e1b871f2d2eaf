package delegation

import (
	"slices"
	"strings"

	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// missing-findclass looks at loaders that have no working findClass, for the signs that they need one. It skips
// a loader whose load path is not wholly in view.
var missingFindClass = &lint.Rule{
	ID:       "missing-findclass",
	Faults:   []*lint.Fault{stubCalled, stubCalledFirst, definesInLoadClass, definesOnRequest, nearMiss, findsNothing},
	Requires: loadpath.Requires,
	Check:    checkMissingFindClass,
	Fixable:  true,
}

var (
	stubCalled = &lint.Fault{
		Level: lint.Error,
		Label: "always throws ClassNotFoundException",
		Why:   "the loader never finds a class of its own",
		Help:  "override findClass(String)",
	}
	stubCalledFirst = &lint.Fault{
		Level: lint.Note,
		Label: "always throws ClassNotFoundException",
		Why:   "every class comes from the delegation that follows",
		Help:  "override findClass(String), or remove the call",
	}
	definesInLoadClass = &lint.Fault{
		Level: lint.Warning,
		Label: "defines the class outside findClass",
		Why:   "Class.forName(Module, name) and package annotations call findClass directly, and find nothing",
		Help:  "move the definition into findClass(String), and call that",
	}
	definesOnRequest = &lint.Fault{
		Level: lint.Warning,
		Label: "the JVM never comes here",
		Why:   "a class that refers to one not yet defined fails with NoClassDefFoundError",
		Help:  "define classes by name in findClass(String), and get them with loadClass",
	}
	nearMiss = &lint.Fault{
		Level: lint.Warning,
		Label: "overrides nothing",
		Why:   "loadClass calls the inherited findClass(String), which always throws ClassNotFoundException",
		Help:  "declare it as findClass(String), with @Override",
	}
	findsNothing = &lint.Fault{
		Level: lint.Note,
		Label: "has no lookup of its own",
		Why:   "it can only pass on what its parent finds",
		Help:  "override findClass(String), or use the parent itself",
	}
)

func checkMissingFindClass(pass *lint.Pass) {
	loaders := loadpath.Of(pass)
	for _, offence := range loadpath.Locate(loaders, stubCalls) {
		fault := stubCalled
		if slices.ContainsFunc(offence.Loader.Events, followsStub) {
			fault = stubCalledFirst
		}
		if offence.Class.IsAbstract() {
			// A filter that has nothing to define loses nothing by the call.
			if class := offence.Loader.Class; slices.ContainsFunc(class.Methods(), loadpath.IsLoadClass) && !definer.Defines(class) {
				continue
			}
			offence.Class, offence.At = offence.Loader.Class, offence.Loader.Class.Span
		}
		pass.Flag(offence.Finding(fault, "%s calls ClassLoader's own findClass, which finds nothing", offence.Class))
	}
	for _, offence := range loadpath.Blame(loaders, definitionsInLoadClass) {
		pass.Flag(offence.Finding(definesInLoadClass, "%s defines classes in loadClass and has no working findClass", offence.Class).With(fixDefiningLoadClass(pass, offence)))
	}
	for _, loader := range loaders {
		if !loader.OverridesLoadClass() && anyInstance(loader, inheritsBothLookups) {
			checkInheritedLoadClass(pass, loader)
		}
	}
}

// anyInstance reports whether something holds of a loader or, if that is abstract, of a concrete subclass.
func anyInstance(loader *loadpath.Loader, holds func(*loadpath.Loader) bool) bool {
	if !loader.Class.IsAbstract() {
		return holds(loader)
	}
	return slices.ContainsFunc(loader.Subclasses, func(sub *loadpath.Loader) bool { return !sub.Class.IsAbstract() && holds(sub) })
}

func lacksFindClass(loader *loadpath.Loader) bool { return !loader.HasFindClass() }

func inheritsBothLookups(loader *loadpath.Loader) bool {
	return !loader.HasFindClass() && !loader.OverridesLoadClass()
}

func stubCalls(loader *loadpath.Loader) []*loadpath.Event {
	overridden := slices.ContainsFunc(loader.Subclasses, (*loadpath.Loader).HasFindClass)
	return loader.Where(func(e *loadpath.Event) bool {
		return e.Kind == loadpath.StubCall && e.At != nil && !e.InFindClass() && !loader.Class.IsAbstract() && !overridden
	})
}

func followsStub(e *loadpath.Event) bool {
	return (e.Kind == loadpath.Delegation || e.Kind == loadpath.UnseenLookup) && e.Facts.Has(loadpath.AfterStub)
}

func definitionsInLoadClass(loader *loadpath.Loader) []*loadpath.Event {
	servesModules := !loader.Effective("findClass", model.String, model.String).Class.IsJDK()
	if servesModules || !anyInstance(loader, lacksFindClass) || definer.ServesOneRequest(loader.Class) {
		return nil
	}
	return loader.Where(func(e *loadpath.Event) bool { return e.Kind == loadpath.Definition && e.InOverride() })
}

func checkInheritedLoadClass(pass *lint.Pass, loader *loadpath.Loader) {
	class := loader.Class
	if i := slices.IndexFunc(class.Methods(), isNearMiss); i >= 0 {
		method := class.Methods()[i]
		pass.Flag(lint.Findingf(nearMiss, method.Span, "%s of %s does not override findClass(String)", method, class).With(fixNearMiss(pass, loader, method)))
	} else if define := definer.InLoop(class); define != nil {
		pass.Flagf(definesOnRequest, define.Span, "%s defines classes in a loop, and has no findClass for those that they need first", class)
	} else if define := definer.Fetching(class); define != nil {
		pass.Flagf(definesOnRequest, define.Span, "%s reads and defines class files, and has no findClass for the classes that they need", class)
	} else if isIdle(loader) {
		pass.Flagf(findsNothing, class.Span, "%s looks up no class or resource, and defines nothing", class)
	}
}

func isNearMiss(method *model.Method) bool {
	if !strings.EqualFold(method.Name, "findClass") || method.IsStatic() || method.Result() != model.JavaClass {
		return false
	}
	params := method.Params()
	return len(params) > 0 && params[0] == model.String && !method.Is("findClass", model.String) &&
		!method.Is("findClass", model.String, model.String) && (len(params) == 1 || params[1] == model.Boolean)
}

func isIdle(loader *loadpath.Loader) bool {
	if loader.Class.Nesting == model.Anonymous || loader.Class.IsAbstract() || len(loader.Subclasses) > 0 || definer.HasNullParent(loader.Class) {
		return false
	}
	return !definer.LooksUp(loader.Class) && !definer.Defines(loader.Class)
}

package resources

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// resource-order reports a URLClassLoader that searches its own URLs before its parent's for classes, and overrides
// neither getResource nor getResources. It skips what broken-delegation reports.
var resourceOrder = &lint.Rule{
	ID:       "resource-order",
	Faults:   []*lint.Fault{resourcesFromParent},
	Requires: loadpath.Requires,
	Check:    checkResourceOrder,
}

var resourcesFromParent = &lint.Fault{
	Level: lint.Note,
	Label: "comes before the parent, for classes only",
	Why:   "a class from the loader's own jars reads the parent's copy of a resource, which may be of another version",
	Help:  "override getResource and getResources to use the same order",
}

func checkResourceOrder(pass *lint.Pass) {
	for _, offence := range loadpath.Blame(loadpath.Of(pass), classesFirstOnly) {
		pass.Flag(offence.Finding(resourcesFromParent, "%s prefers its own jars for classes, but its parent for resources", offence.Class))
	}
}

func classesFirstOnly(loader *loadpath.Loader) []*loadpath.Event {
	if loader.LosesObject || ordersResources(loader) {
		return nil
	}
	return loader.Where(func(e *loadpath.Event) bool { return e.Kind == loadpath.JarLookup && e.IsBeforeParent() })
}

func ordersResources(loader *loadpath.Loader) bool {
	return !loader.Effective("getResource", model.String).Class.IsJDK() || !loader.Effective("getResources", model.String).Class.IsJDK()
}

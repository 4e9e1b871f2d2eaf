package delegation

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// broken-delegation proves that a loader which defines classes never asks anyone for java.lang.Object, by
// following a request for that name. It skips loaders with code out of view on the way.
var brokenDelegation = &lint.Rule{
	ID:       "broken-delegation",
	Faults:   []*lint.Fault{objectNotFound},
	Requires: loadpath.Requires,
	Check:    checkBrokenDelegation,
}

var objectNotFound = &lint.Fault{
	Level: lint.Error,
	Label: "the only place that is searched",
	Why:   "every class extends java.lang.Object, so each definition fails with NoClassDefFoundError or SecurityException",
	Help:  "override findClass instead, or catch ClassNotFoundException here and call super.loadClass",
}

func checkBrokenDelegation(pass *lint.Pass) {
	for _, offence := range loadpath.Blame(loadpath.Of(pass), lookupsWithoutFallback) {
		message := "%s looks for classes itself and never gets to ask another loader, so it cannot find even java.lang.Object"
		if offence.Loader.Order != loadpath.NoDelegation {
			message = "%s asks another loader for some names, but not for java.lang.Object"
		}
		pass.Flag(offence.Finding(objectNotFound, message, offence.Class))
	}
}

func lookupsWithoutFallback(loader *loadpath.Loader) []*loadpath.Event {
	if !loader.LosesObject {
		return nil
	}
	return loader.Where((*loadpath.Event).IsJudgedLookup)
}

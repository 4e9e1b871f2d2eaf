package delegation

import (
	"slices"

	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// context-loader-cycle proves that a request for a class or resource is passed to the context loader of that
// moment, on a path that has not compared it with the loader and has passed no re-entry guard.
var contextLoaderCycle = &lint.Rule{
	ID:       "context-loader-cycle",
	Faults:   []*lint.Fault{asksContextLoader},
	Requires: loadpath.Requires,
	Check:    checkContextLoaderCycle,
}

var asksContextLoader = &lint.Fault{
	Level: lint.Warning,
	Label: "may ask this very loader",
	Why:   "once this loader or a child of it is the context loader, a miss ends in StackOverflowError",
	Help:  "read the context loader in the constructor, or skip it when it is this loader",
}

func checkContextLoaderCycle(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), contextDelegations) {
		pass.Flag(offence.Finding(asksContextLoader, "%s passes the name on to the thread's context loader, which may be itself", offence.Class))
	}
}

func contextDelegations(loader *loadpath.Loader) []*loadpath.Event {
	return slices.DeleteFunc(slices.Concat(loader.Events, loader.ResourceEvents), func(e *loadpath.Event) bool {
		return e.Kind != loadpath.Delegation || e.To != loadpath.Context || e.Facts.Has(loadpath.Guarded)
	})
}

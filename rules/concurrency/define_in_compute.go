package concurrency

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// define-in-compute proves that an own lookup runs inside computeIfAbsent or compute of a map that is known to be of
// a class which does not allow re-entry.
var defineInCompute = &lint.Rule{
	ID:       "define-in-compute",
	Faults:   []*lint.Fault{mapReentered},
	Requires: loadpath.Requires,
	Check:    checkDefineInCompute,
}

var mapReentered = &lint.Fault{
	Level: lint.Error,
	Label: "runs the definition inside the map",
	Why:   "defining a class loads its superclass, which enters the map again: ConcurrentModificationException, or IllegalStateException: Recursive update",
	Help:  "get, define and put in separate steps, under getClassLoadingLock(name)",
}

func checkDefineInCompute(pass *lint.Pass) {
	reported := map[*model.Value]bool{}
	for loader := range loadpath.InUse(loadpath.Of(pass)) {
		for _, e := range loader.Where((*loadpath.Event).IsOwnLookup) {
			if site := loader.OwnSite(e.Compute); site.At != nil && !reported[site.At] {
				reported[site.At] = true
				offence := loadpath.Offence{Loader: loader, Class: loader.Holder(site), Event: e, At: site.Span()}
				pass.Flag(offence.Finding(mapReentered, "%s defines classes inside a map's %s", offence.Class, e.Compute.At.Callee.Name))
			}
		}
	}
}

package concurrency

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// unsafe-shared-state proves that a registered loader changes a collection in a field while it holds no lock but
// the one for the name, and that the field only ever holds a collection that is not thread-safe.
var unsafeSharedState = &lint.Rule{
	ID:       "unsafe-shared-state",
	Faults:   []*lint.Fault{racingWrite},
	Requires: loadpath.Requires,
	Check:    checkUnsafeSharedState,
}

var racingWrite = &lint.Fault{
	Level: lint.Warning,
	Label: "runs for different names at once",
	Why:   "concurrent writes lose entries, throw ConcurrentModificationException or corrupt the collection",
	Help:  "use a concurrent collection, or guard every use with one lock",
}

func checkUnsafeSharedState(pass *lint.Pass) {
	reported := map[*model.Field]bool{}
	for _, offence := range loadpath.Locate(loadpath.Of(pass), racingWrites) {
		if e := offence.Event; !reported[e.Field] {
			reported[e.Field] = true
			pass.Flag(offence.Finding(racingWrite, "%s is parallel capable, but changes the %s in %s with no common lock",
				offence.Class, e.Collection.Unqualified(), e.Field.Name))
		}
	}
}

func racingWrites(loader *loadpath.Loader) []*loadpath.Event {
	return loader.Where(func(e *loadpath.Event) bool {
		return e.Kind == loadpath.SharedWrite && !e.Facts.Has(loadpath.UnseenLock)
	})
}

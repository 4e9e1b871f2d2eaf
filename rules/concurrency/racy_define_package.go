package concurrency

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// racy-define-package proves that a registered loader comes to definePackage with no lock but the one for the class
// name, and with no handler for the loser of the race. It skips a loader that first claims the package in a
// collection of its own.
var racyDefinePackage = &lint.Rule{
	ID:       "racy-define-package",
	Faults:   []*lint.Fault{packageRace},
	Requires: loadpath.Requires,
	Check:    checkRacyDefinePackage,
	Fixable:  true,
}

var packageRace = &lint.Fault{
	Level: lint.Warning,
	Label: "runs for two classes of one package at once",
	Why:   "the thread that comes second fails with IllegalArgumentException",
	Help:  "catch IllegalArgumentException and carry on, as URLClassLoader does",
}

func checkRacyDefinePackage(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), racingPackages) {
		pass.Flag(offence.Finding(packageRace, "%s is parallel capable, but defines packages with no common lock and no handler", offence.Class).With(fixPackageRace(pass, offence)))
	}
}

func racingPackages(loader *loadpath.Loader) []*loadpath.Event {
	return loader.Where(func(e *loadpath.Event) bool {
		return e.Kind == loadpath.PackageDefinition && loader.Parallel == model.Yes && !e.Handled && e.Locks.OnlyPerName() &&
			!e.Facts.Has(loadpath.UnseenLock|loadpath.PackageClaimed)
	})
}

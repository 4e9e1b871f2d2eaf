package defining

import (
	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// missing-define-package proves that the load path calls defineClass, and that neither it nor any other code of the
// loader calls definePackage. It skips a load path that is not wholly in view.
var missingDefinePackage = &lint.Rule{
	ID:       "missing-define-package",
	Faults:   []*lint.Fault{packageUndefined},
	Off:      true,
	Requires: loadpath.Requires,
	Check:    checkMissingDefinePackage,
}

var packageUndefined = &lint.Fault{
	Level: lint.Note,
	Label: "the package gets no version",
	Why:   "Package.getImplementationVersion and its relatives return null for these classes",
	Help:  "call definePackage with the manifest's values before the first class of each package",
}

func checkMissingDefinePackage(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), definitionsWithoutPackage) {
		pass.Flag(offence.Finding(packageUndefined, "%s defines classes and never their packages", offence.Class))
	}
}

func definitionsWithoutPackage(loader *loadpath.Loader) []*loadpath.Event {
	definitions := loadpath.OfKind(loadpath.Definition)(loader)
	if len(definitions) == 0 || loader.Has(loadpath.PackageDefinition, loadpath.UnseenLookup) || definer.DefinesPackages(loader.Class) {
		return nil
	}
	return definitions[:1]
}

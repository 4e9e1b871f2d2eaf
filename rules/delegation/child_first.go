package delegation

import (
	"slices"

	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// child-first proves that, whatever the name, some path through loadClass comes to the loader's own lookup before
// it has asked anyone. It skips what broken-delegation reports.
var childFirst = &lint.Rule{
	ID:       "child-first",
	Faults:   []*lint.Fault{ownLookupFirst},
	Requires: loadpath.Requires,
	Check:    checkChildFirst,
}

var ownLookupFirst = &lint.Fault{
	Level: lint.Warning,
	Label: "runs first, with no test of the name",
	Why:   "a copy of one of the host's classes is defined a second time, and casts between the two fail",
	Help:  "override findClass instead, or send shared packages to the parent first",
}

func checkChildFirst(pass *lint.Pass) {
	for _, offence := range loadpath.Blame(loadpath.Of(pass), firstLookups) {
		finding := offence.Finding(ownLookupFirst, "%s searches its own classes before its parent's, for every class name", offence.Class)
		if fallback := offence.Fallback(); fallback != nil { // which comes after the finding's own place
			finding.Steps = slices.Concat(finding.Steps, []lint.Step{{At: offence.At, Label: ownLookupFirst.Label}}, fallback)
		}
		pass.Flag(finding)
	}
}

func firstLookups(loader *loadpath.Loader) []*loadpath.Event {
	if loader.Order != loadpath.ChildFirst || loader.LosesObject {
		return nil
	}
	return loader.Where((*loadpath.Event).IsFirst)
}

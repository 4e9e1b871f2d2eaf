package delegation

import (
	"slices"

	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// selective-child-first proves that a loader looks for some names itself before it asks its parent. It skips what
// broken-delegation and child-first report, also when that is in a superclass.
var selectiveChildFirst = &lint.Rule{
	ID:       "selective-child-first",
	Faults:   []*lint.Fault{ownLookupBeforeParent},
	Requires: loadpath.Requires,
	Check:    checkSelectiveChildFirst,
}

var ownLookupBeforeParent = &lint.Fault{
	Level: lint.Note,
	Label: "runs before the parent is asked",
	Why:   "a class that both have is defined a second time, and the two cannot be cast to each other",
	Help:  "make sure that every type shared with the host goes to the parent first",
}

func checkSelectiveChildFirst(pass *lint.Pass) {
	for _, offence := range loadpath.Blame(loadpath.Of(pass), earlyLookups) {
		finding := offence.Finding(ownLookupBeforeParent, "%s searches its own classes before its parent's, %s", offence.Class, offence.Loader.Selection)
		finding.Steps = slices.Insert(finding.Steps, 0, lint.Step{At: offence.Event.Asked.Span(), Label: "is asked first"})
		pass.Flag(finding)
	}
}

func earlyLookups(loader *loadpath.Loader) []*loadpath.Event {
	if loader.Order != loadpath.Selective || loader.LosesObject {
		return nil
	}
	return loader.Where(func(e *loadpath.Event) bool {
		holder := loader.Ancestor(e.InLoadClass().In.Method.Class)
		return e.IsBeforeParent() && (holder == nil || holder.Order != loadpath.ChildFirst && !holder.LosesObject)
	})
}

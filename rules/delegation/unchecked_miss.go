package delegation

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// unchecked-miss proves that finding nothing under the name leads, with no further decision, to an unchecked
// exception that leaves loadClass. It skips a failure to read what a test has shown to be there, and
// SecurityException, which is a refusal.
var uncheckedMiss = &lint.Rule{
	ID:       "unchecked-miss",
	Faults:   []*lint.Fault{missIsUnchecked},
	Requires: loadpath.Requires,
	Check:    checkUncheckedMiss,
}

var missIsUnchecked = &lint.Fault{
	Level: lint.Warning,
	Label: "throws when the class is simply not there",
	Why:   "child loaders and code that probes for optional classes catch only ClassNotFoundException, so they fail",
	Help:  "throw ClassNotFoundException for a class that is not there",
}

func checkUncheckedMiss(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), loadpath.OfKind(loadpath.UncheckedMiss)) {
		finding := offence.Finding(missIsUnchecked, "%s answers a missing class with %s", offence.Class, offence.Event.Exception.Unqualified())
		finding.Steps = append(offence.OriginSteps("finds nothing under the name"), offence.StepsBelow("throws")...)
		pass.Flag(finding)
	}
}

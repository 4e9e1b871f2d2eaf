package delegation

import (
	"cllint/internal/flow/api"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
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
	for _, offence := range loadpath.Locate(loadpath.Of(pass), uncheckedMisses) {
		finding := offence.Finding(missIsUnchecked, "%s answers a missing class with %s", offence.Class, offence.Event.Exception.Unqualified())
		finding.Steps = append(offence.OriginSteps("finds nothing under the name"), offence.StepsBelow("throws")...)
		pass.Flag(finding)
	}
}

func uncheckedMisses(loader *loadpath.Loader) []*loadpath.Event {
	return loader.Where(func(e *loadpath.Event) bool {
		return e.Kind == loadpath.UncheckedMiss && !missesSomethingElse(e.Origin.At)
	})
}

// missesSomethingElse reports whether a test finds that code out of view has given no object of the project's own,
// such as a policy for the name. That need not mean that there is no class.
func missesSomethingElse(test *model.Value) bool {
	if test == nil || test.Op != model.If || !test.Args[1].IsNull() {
		return false
	}
	lookup := test.Args[0].Uncast()
	return lookup.Op == model.Call && !api.IsStandard(lookup) && !lookup.Type.IsArray() && lookup.Type != "" &&
		lookup.Class().Program.JDK(lookup.Type) == nil
}

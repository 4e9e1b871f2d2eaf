package concurrency

import (
	"slices"

	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// unlocked-define proves that no lock is held all the way from a check for a loaded class to the own lookup. It
// skips paths on which a lock may be taken out of view or by hand, and what missing-loaded-check reports.
var unlockedDefine = &lint.Rule{
	ID:       "unlocked-define",
	Faults:   []*lint.Fault{racesExplicitCalls, racesAlways},
	Requires: loadpath.Requires,
	Check:    checkUnlockedDefine,
	Fixable:  true,
}

var (
	racesExplicitCalls = &lint.Fault{
		Level: lint.Warning,
		Label: "no lock has been held since the check",
		Why:   "two threads can both pass the check, and the second fails with LinkageError: attempted duplicate class definition",
		Help:  "put the check and the definition in one synchronized (getClassLoadingLock(name)) block",
	}
	// The JVM takes no lock for a registered loader, so even its own requests race.
	racesAlways = &lint.Fault{Level: lint.Error, Label: racesExplicitCalls.Label, Why: racesExplicitCalls.Why, Help: racesExplicitCalls.Help}
)

func checkUnlockedDefine(pass *lint.Pass) {
	for _, offence := range loadpath.BlameChecker(loadpath.Of(pass), unlockedLookups) {
		fault := racesExplicitCalls
		if offence.Loader.Parallel == model.Yes {
			fault = racesAlways
		}
		finding := offence.Finding(fault, "%s checks for a loaded class and then defines it, with no lock across both", offence.Class)
		finding.Steps = slices.Insert(finding.Steps, 0, lint.Step{At: offence.Event.Check.Visible().Span(), Label: "checks here"})
		pass.Flag(finding.With(fixUnlockedDefine(pass, offence)))
	}
}

func unlockedLookups(loader *loadpath.Loader) []*loadpath.Event {
	events := loader.Where(func(e *loadpath.Event) bool {
		return mayDefineTwice(e) && e.Facts.Has(loadpath.Checked) && !e.Covered && !e.Facts.Has(loadpath.UnseenLock) &&
			!repeatsMiss(loader, e) && !isSometimesCovered(loader, e)
	})
	if len(events) > 0 && (len(uncheckedLookups(loader)) > 0 || definer.ServesOneRequest(loader.Class)) {
		return nil
	}
	return events
}

// repeatsMiss reports whether an own lookup is the findClass that super.loadClass has just tried in vain.
func repeatsMiss(loader *loadpath.Loader, e *loadpath.Event) bool {
	return e.Facts.Has(loadpath.Exhausted) &&
		(e.InFindClass() || e.Kind == loadpath.JarLookup && loader.Effective("findClass", model.String).Class.IsJDK())
}

// isSometimesCovered reports whether the override also comes to the same lookup with a check under a lock. What decides
// on the lock may take one of another kind on the way, and what skips a second check may have a record of its own.
func isSometimesCovered(loader *loadpath.Loader, e *loadpath.Event) bool {
	return slices.ContainsFunc(loader.Events, func(other *loadpath.Event) bool {
		return other.At == e.At && other.Covered && other.InOverride() && other.Entry() == e.Entry() &&
			(other.Check.At == e.Check.At || other.Site == e.Site && other.Locks == e.Locks)
	})
}

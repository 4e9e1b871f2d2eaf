package concurrency

import (
	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// missing-loaded-check proves that a loadClass override can come to its own lookup without having looked for a
// class that it defined earlier. It skips paths with code out of view, and loaders that serve one request each.
var missingLoadedCheck = &lint.Rule{
	ID:       "missing-loaded-check",
	Faults:   []*lint.Fault{definesAgain},
	Requires: loadpath.Requires,
	Check:    checkMissingLoadedCheck,
	Fixable:  true,
}

var definesAgain = &lint.Fault{
	Level:  lint.Error,
	Label:  "runs for a class that is already defined too",
	Why:    "the second request for a class fails with LinkageError: attempted duplicate class definition",
	Help:   "call findLoadedClass first, under the same lock, and return what it finds",
	Latent: true,
}

func checkMissingLoadedCheck(pass *lint.Pass) {
	for _, offence := range loadpath.Blame(loadpath.Of(pass), uncheckedLookups) {
		pass.Flag(offence.Finding(definesAgain, "%s defines a class without checking whether it already has", offence.Class).With(fixMissingCheck(pass, offence)))
	}
}

func uncheckedLookups(loader *loadpath.Loader) []*loadpath.Event {
	events := loader.Where(func(e *loadpath.Event) bool { return mayDefineTwice(e) && !e.Facts.Has(loadpath.Checked) })
	if len(events) > 0 && definer.ServesOneRequest(loader.Class) {
		return nil
	}
	return events
}

// mayDefineTwice reports whether an override's own lookup has no protection other than a check and a lock.
func mayDefineTwice(e *loadpath.Event) bool {
	return e.IsJudgedLookup() && !e.Recovered && !e.Facts.Has(loadpath.Claimed)
}

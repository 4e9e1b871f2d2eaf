package delegation

import (
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
)

// recursive-load proves that a path comes back to a method of the load path with the same arguments, having
// defined nothing and passed no re-entry guard.
var recursiveLoad = &lint.Rule{
	ID:       "recursive-load",
	Faults:   []*lint.Fault{endlessLoad},
	Requires: loadpath.Requires,
	Check:    checkRecursiveLoad,
	Fixable:  true,
}

var endlessLoad = &lint.Fault{
	Level: lint.Error,
	Label: "starts the same request again",
	Why:   "the request ends in StackOverflowError, or in ClassCircularityError if it goes through Class.forName",
	Help:  "call super.loadClass(name, resolve) from loadClass, and throw ClassNotFoundException from findClass",
}

func checkRecursiveLoad(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), loadpath.OfKind(loadpath.Reentry)) {
		pass.Flag(offence.Finding(endlessLoad, "%s asks itself for the name that it is already loading", offence.Class).With(fixRecursion(pass, offence)))
	}
}

// Package delegation holds the rules about the order in which a loader looks for classes, and what it answers.
package delegation

import "cllint/internal/lint"

// Rules lists the group's rules in the order of the manual.
var Rules = []*lint.Rule{
	brokenDelegation, childFirst, selectiveChildFirst, missingFindClass, oneArgLoadClass, recursiveLoad,
	contextLoaderCycle, nullClass, uncheckedMiss, ignoredParent, nullParent, ignoredResolve,
}

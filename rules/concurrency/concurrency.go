// Package concurrency holds the rules about registration, locks and races on the load path.
package concurrency

import "cllint/internal/lint"

// Rules lists the group's rules in the order of the manual.
var Rules = []*lint.Rule{
	notParallelCapable, ineffectiveRegistration, missingLoadedCheck, unlockedDefine, wrongLock, unsafeSharedState,
	racyDefinePackage, defineInCompute,
}

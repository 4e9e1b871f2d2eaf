// Package defining holds the rules about how a loader turns bytes into classes.
package defining

import "cllint/internal/lint"

// Rules lists the group's rules in the order of the manual.
var Rules = []*lint.Rule{
	shortRead,
	unversionedJar,
	uninitializedName,
	missingDefinePackage,
	missingProtectionDomain,
	permissionsWithoutSuper,
}

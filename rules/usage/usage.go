// Package usage holds the rules about code that makes or uses loaders.
package usage

import "cllint/internal/lint"

// Rules lists the group's rules in the order of the manual.
var Rules = []*lint.Rule{
	contextLoaderLeak,
	urlClassLoaderCast,
	reflectiveLoaderAccess,
	bootstrapNull,
	badClassName,
	internalLoaderName,
	badClasspathURL,
	insecureCodeSource,
	unclosedLoader,
	useAfterClose,
	nullableContextLoader,
	classComparedByName,
	classInitCycle,
}

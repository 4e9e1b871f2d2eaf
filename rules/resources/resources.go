// Package resources holds the rules about how resources are served and asked for.
package resources

import "cllint/internal/lint"

// Rules lists the group's rules in the order of the manual.
var Rules = []*lint.Rule{
	incompleteResources,
	resourceOrder,
	badResourceName,
	resourceAsFile,
	closesCachedJar,
	subclassRelativeResource,
}

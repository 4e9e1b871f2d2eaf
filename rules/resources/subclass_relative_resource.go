package resources

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// subclassRelativeResource reports getClass().getResource with a name that is known to be relative, in a class
// that code in another package can extend.
var subclassRelativeResource = &lint.Rule{
	ID:       "subclass-relative-resource",
	Faults:   []*lint.Fault{dependsOnSubclass},
	Off:      true,
	Triggers: []model.Trigger{{Word: "getResource", With: []string{"getClass"}}},
	Check:    checkSubclassRelativeResource,
}

var dependsOnSubclass = &lint.Fault{
	Level: lint.Note,
	Label: "relative to the package of the object's class",
	Why:   "in a subclass from another package the name is looked up in that package, and the result is null",
	Help:  "use a class literal in place of getClass(), or an absolute name",
}

func checkSubclassRelativeResource(pass *lint.Pass) {
	for v := range pass.Values() {
		if !api.IsClassResource(v) || !isExtensible(v.Class()) || !api.IsOwnClass(v.Args[0]) {
			continue
		}
		for _, name := range origin.Operand(v, v.Argument(0)).Texts() {
			if name.Prefix() != "" && !strings.HasPrefix(name.Prefix(), "/") {
				pass.Flagf(dependsOnSubclass, v.Span, `%s looks for "%s" beside whichever class extends it`, v.Class(), name)
				break
			}
		}
	}
}

// isExtensible reports whether a class in another package can extend or implement the class.
func isExtensible(class *model.Class) bool {
	const visible = model.Public | model.Protected
	for outer := class; outer != nil; outer = outer.Outer() {
		if !outer.Flags.Has(visible) {
			return false
		}
	}
	isVisible := func(constructor *model.Method) bool { return constructor.Flags.Has(visible) }
	return !class.Flags.Has(model.Final|model.Enum) &&
		(class.Flags.Has(model.Interface) || slices.ContainsFunc(class.Constructors(), isVisible))
}

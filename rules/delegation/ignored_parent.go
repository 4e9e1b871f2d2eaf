package delegation

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/lint"
	"cllint/model"
)

// ignored-parent proves that nothing uses a ClassLoader parameter of a loader's constructor.
var ignoredParent = &lint.Rule{
	ID:     "ignored-parent",
	Faults: []*lint.Fault{parentDropped},
	Check:  checkIgnoredParent,
}

var parentDropped = &lint.Fault{
	Level: lint.Warning,
	Label: "never uses its ClassLoader",
	Why:   "the parent is some other loader, so classes that only the intended one has are not found",
	Help:  "pass it to super(...)",
}

func checkIgnoredParent(pass *lint.Pass) {
	for _, class := range pass.Program.Loaders() {
		for _, constructor := range class.Constructors() {
			if constructor.Flags.Has(model.Synthetic) || !slices.Contains(constructor.Params(), model.ClassLoader) || constructor.Body() == nil {
				continue
			}
			if slices.ContainsFunc(constructor.Body().Params, isUnusedLoader) {
				pass.Flagf(parentDropped, constructor.Span, "the constructor %s takes a ClassLoader and ignores it", constructor)
			}
		}
	}
}

func isUnusedLoader(param *model.Value) bool {
	isUse := func(use *model.Value) bool { return !api.IsKotlinCheck(use) }
	return param.Op == model.Param && param.Type == model.ClassLoader && !slices.ContainsFunc(param.Uses, isUse)
}

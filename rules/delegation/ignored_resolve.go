package delegation

import (
	"slices"

	"cllint/internal/lint"
	"cllint/model"
)

// ignored-resolve proves that an override of loadClass(String, boolean) which can return never uses its flag.
var ignoredResolve = &lint.Rule{
	ID:     "ignored-resolve",
	Faults: []*lint.Fault{resolveDropped},
	Off:    true,
	Check:  checkIgnoredResolve,
}

var resolveDropped = &lint.Fault{
	Level: lint.Note,
	Label: "neither reads resolve nor passes it on",
	Why:   "the contract says that the class is linked when resolve is true, though HotSpot does nothing for it",
	Help:  "call resolveClass when resolve is true, or pass it to super.loadClass",
}

func checkIgnoredResolve(pass *lint.Pass) {
	for _, class := range pass.Program.Loaders() {
		method := class.Method("loadClass", model.String, model.Boolean)
		if method == nil || method.Body() == nil || len(method.Body().Param(1).Uses) > 0 {
			continue
		}
		if slices.ContainsFunc(method.Body().Blocks, func(b *model.Block) bool { return b.Last().Op == model.Return }) {
			pass.Flagf(resolveDropped, method.Span, "loadClass of %s ignores its resolve parameter", class)
		}
	}
}

package delegation

import (
	"slices"

	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// one-arg-loadclass proves that an override of loadClass(String) does something that a child loader, which calls
// the other overload, does not get. It skips overrides whose own behaviour is out of view.
var oneArgLoadClass = &lint.Rule{
	ID:       "one-arg-loadclass",
	Faults:   []*lint.Fault{bypassedByChildren, bypassedIfEverParent},
	Requires: loadpath.Requires,
	Check:    checkOneArgLoadClass,
	Fixable:  true,
}

var bypassedByChildren = &lint.Fault{
	Level: lint.Warning,
	Label: "child loaders do not call this overload",
	Why:   "a child asks its parent through loadClass(String, boolean), and gets the JDK's behaviour instead",
	Help:  "override loadClass(String, boolean), which both ways in lead to",
}

// A private loader is seldom anybody's parent.
var bypassedIfEverParent = &lint.Fault{
	Level: lint.Note, Label: bypassedByChildren.Label, Why: bypassedByChildren.Why, Help: bypassedByChildren.Help,
}

func checkOneArgLoadClass(pass *lint.Pass) {
	reported := map[*model.Method]bool{}
	for loader := range loadpath.InUse(loadpath.Of(pass)) {
		if !loader.Effective("loadClass", model.String, model.Boolean).Class.IsJDK() {
			continue
		}
		for _, e := range slices.Concat(loader.Where((*loadpath.Event).IsOwnLookup), loader.Events) {
			method := e.InLoadClass().In.Method.Declared()
			if what := ownBehaviour(loader, e); what != "" && method.Class.IsChecked() && !reported[method] {
				reported[method] = true
				offence := loadpath.Offence{Loader: loader, Class: method.Class, Event: e, At: method.Span}
				fault := bypassedByChildren
				if method.Class.Flags.Has(model.Private) {
					fault = bypassedIfEverParent
				}
				pass.Flag(offence.Finding(fault, "%s %s only in loadClass(String), which child loaders bypass", method.Class, what).With(fixOverload(pass, loader.Ancestor(method.Class), method)))
			}
		}
	}
}

// ownBehaviour says how an event departs from the JDK's order, if it does.
func ownBehaviour(loader *loadpath.Loader, e *loadpath.Event) string {
	switch {
	case e.IsBeforeParent():
		return "searches its own classes first"
	case e.InFindClass():
	case e.Kind == loadpath.Definition && (!loader.HasFindClass() || loader.Effective("findClass", model.String).Class.IsJDK()):
		return "defines classes"
	case e.Kind == loadpath.Delegation && (loader.Order == loadpath.Forwarding || e.To != loadpath.Parent && !e.StandsInForParent()):
		if !e.Facts.Has(loadpath.AskedParent) && loader.HasFindClass() {
			return "asks other loaders first" // findClass may ask them too, after the parent
		}
		return "asks other loaders"
	case e.Kind == loadpath.Delegation && e.Facts.Has(loadpath.Exhausted) && !e.StandsInForParent() && definer.HasNullParent(loader.Class):
		return "asks other loaders" // the JDK's loadClass does not know of a parent that is kept in a field
	case e.Kind == loadpath.Substitution:
		return "substitutes classes"
	case slices.Contains(loader.Filters, e):
		return "refuses names"
	}
	return ""
}

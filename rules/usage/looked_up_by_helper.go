package usage

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// helperTriggers select the code that may name one of the members that are most often forced. Reflection helpers have
// all sorts of names, so the member's is all that there is to search for.
var helperTriggers = []model.Trigger{
	{Word: "URLClassLoader", With: []string{model.Quoted("addURL")}},
	{Word: model.Quoted("defineClass")},
	{Word: model.Quoted("findLoadedClass")},
}

// checkHelperLookups is the part of reflective-loader-access for a member that another class's helper looks up, as in
// find(URLClassLoader.class, "addURL"). Either the caller or the helper must be seen to force it.
func checkHelperLookups(pass *lint.Pass, builds *deployment.Builds) {
	for call := range lint.ValuesOf(pass.Program.Methods(helperTriggers...)) {
		if call.Op != model.Call || len(call.Arguments()) < 2 || call.Argument(0).Op != model.ClassLiteral || api.IsStandard(call) {
			continue
		}
		class := origin.Operand(call, call.Argument(0))
		helper, _ := origin.Callee(call)
		owner := jdkLoaderClass(class)
		name, _ := call.Argument(1).Text()
		if owner == nil || !slices.Contains([]string{"addURL", "defineClass", "findLoadedClass"}, name) ||
			helper != nil && (helper.Class.Outermost() == call.Class().Outermost() || mayOpenPackages(helper.Class)) ||
			isForJava8(class) || mayOpenPackages(call.Class()) {
			continue
		}
		if own := openings(call); len(own) > 0 {
			if !runsOnlyOnJava8(own[0].Outermost()) {
				flagAccess(pass, builds, own[0], call, owner, "."+name)
			}
		} else if opening, found := openingIn(helper); found && !runsOnlyOnJava8(call) && !runsOnlyOnJava8(opening.By) {
			flagAccess(pass, builds, opening, call, owner, "."+name)
		}
	}
}

// openingIn returns where a helper forces a member that it looks up.
func openingIn(helper *model.Method) (opening origin.Use, found bool) {
	if helper == nil {
		return opening, false
	}
	for _, v := range origin.Reach(helper) {
		if v.Calls(model.JavaClass, "getDeclaredMethod") {
			if all := openings(v); len(all) > 0 {
				return all[0], true
			}
		}
	}
	return opening, false
}

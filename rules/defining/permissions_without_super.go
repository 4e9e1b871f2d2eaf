package defining

import (
	"slices"

	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// permissionsWithoutSuper reports an override of SecureClassLoader.getPermissions in which neither the method
// nor its helpers and lambdas call the inherited one.
var permissionsWithoutSuper = &lint.Rule{
	ID:     "permissions-without-super",
	Faults: []*lint.Fault{inheritedPermissionsLost},
	Off:    true,
	Check:  checkPermissionsWithoutSuper,
}

var inheritedPermissionsLost = &lint.Fault{
	Level: lint.Note,
	Label: "never calls super.getPermissions",
	Why:   "the classes lose the permissions that the superclass grants, such as reading their own jar (CERT SEC07-J)",
	Help:  "start from super.getPermissions(source), and add to what it returns",
}

func checkPermissionsWithoutSuper(pass *lint.Pass) {
	asksSuper := func(v *model.Value) bool {
		return v.Callee != nil && v.Callee.Kind == model.Super && v.Callee.Name == "getPermissions"
	}
	for _, loader := range pass.Program.Loaders() {
		method := loader.Method("getPermissions", "java.security.CodeSource")
		if method == nil || !slices.ContainsFunc(loader.Superclasses(), isSecure) || method.Body() == nil {
			continue
		}
		if !slices.ContainsFunc(origin.Reach(method), asksSuper) {
			pass.Flagf(inheritedPermissionsLost, method.Span, "%s overrides getPermissions without asking its superclass", loader)
		}
	}
}

func isSecure(class *model.Class) bool { return class.Name == "java.security.SecureClassLoader" }

package defining

import (
	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// missingProtectionDomain reports a call of one of the JDK's defineClass methods that passes no ProtectionDomain
// or CodeSource, or one that is always null.
var missingProtectionDomain = &lint.Rule{
	ID:       "missing-protection-domain",
	Faults:   []*lint.Fault{noLocation},
	Off:      true,
	Triggers: model.CallsOf("defineClass"),
	Check:    checkMissingProtectionDomain,
}

var noLocation = &lint.Fault{
	Level: lint.Note,
	Label: "no ProtectionDomain or CodeSource",
	Why:   "getCodeSource().getLocation() is null for the class, which breaks code that looks for its own jar",
	Help:  "pass a ProtectionDomain whose CodeSource says where the bytes came from",
}

func checkMissingProtectionDomain(pass *lint.Pass) {
	for v := range pass.Values() {
		if !v.Calls(model.ClassLoader, "defineClass") || !api.IsStandard(v) {
			continue
		}
		domain := api.ArgumentOfType(v, "java.security.ProtectionDomain")
		if domain == nil {
			domain = api.ArgumentOfType(v, "java.security.CodeSource")
		}
		if domain == nil || origin.Of(domain).IsAlways((*model.Value).IsNull) {
			pass.Flagf(noLocation, v.Span, "%s defines a class that has no location", v.Class())
		}
	}
}

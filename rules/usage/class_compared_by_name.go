package usage

import (
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// classComparedByName reports a test for equality between the name of a class and either the name of another class
// or a constant.
var classComparedByName = &lint.Rule{
	ID:       "class-compared-by-name",
	Faults:   []*lint.Fault{sameNameOnly},
	Off:      true,
	Triggers: model.Where(mayBeClassName, model.CallsOf(nameGetters...)...),
	Check:    checkClassComparedByName,
}

var nameGetters = []string{"getName", "getSimpleName", "getCanonicalName", "getTypeName"}

func mayBeClassName(call *model.Sketch) bool { return call.Arity == 0 && call.MayCall(model.JavaClass) }

var sameNameOnly = &lint.Fault{
	Level: lint.Note,
	Label: "compares names, not classes",
	Why:   "any loader can define a different class with the same name, which passes this test (CWE-486)",
	Help:  "compare the Class objects with ==, or use instanceof",
}

func checkClassComparedByName(pass *lint.Pass) {
	for name := range pass.Values() {
		if !isClassName(name) {
			continue
		}
		for _, use := range origin.LocalUses(name) {
			if !isEqualityTest(use.By) {
				continue
			}
			other := use.By.Args[0]
			if other == use.Value {
				other = use.By.Args[1]
			}
			if origin.Of(other).Must(isClassName) {
				pass.Flagf(sameNameOnly, use.By.Span, "%s compares two classes by their names", name.Class())
			} else if constant, isConstant := other.Text(); isConstant && constant != "" {
				pass.Flagf(sameNameOnly, use.By.Span, "%s recognises a class by its name alone", name.Class())
			}
		}
	}
}

func isClassName(v *model.Value) bool { return v.Calls(model.JavaClass, nameGetters...) }

func isEqualityTest(v *model.Value) bool {
	return len(v.Args) == 2 && (v.Op == model.If || v.Calls("java.util.Objects", "equals") ||
		v.Calls(model.String, "equals", "equalsIgnoreCase", "contentEquals"))
}

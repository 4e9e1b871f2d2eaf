package defining

import (
	"fmt"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// uninitializedName looks at a loader's getName() as ClassLoader's constructor calls it, with every field of the
// subclass still null or zero. It reports a field that is dereferenced then, directly or in a helper, unless a
// branch that may go the other way stands before it.
var uninitializedName = &lint.Rule{
	ID:     "uninitialized-name",
	Faults: []*lint.Fault{fieldNotSet},
	Check:  checkUninitializedName,
}

var fieldNotSet = &lint.Fault{
	Level: lint.Error,
	Label: "still null when ClassLoader's constructor calls getName()",
	Why:   "since Java 9 this method overrides ClassLoader.getName(), so making the loader throws NullPointerException",
	Help:  "pass the name to the superclass's constructor, or give the method another name",
	Since: 9,
}

func checkUninitializedName(pass *lint.Pass) {
	for _, loader := range pass.Program.Loaders() {
		getName := loader.Method("getName")
		if getName == nil || getName.Result() != model.String || getName.Flags.Has(model.Static|model.Private) || getName.Body() == nil {
			continue
		}
		for _, field := range earlyFields(origin.Of(getName.Body().This())) {
			for _, use := range field.Uses() {
				if use.Dereferences() && runsEarly(use, getName) {
					pass.Flag(lint.Finding{
						Fault: fieldNotSet, At: use.Outermost().Span,
						Message: fmt.Sprintf("%s.getName() uses the field %s before it is set", loader, field.Field.Name),
						Steps:   use.StepsForward(),
					})
					break
				}
			}
		}
	}
}

// earlyFields returns the reads of unset fields of the receiver, in its method and in those that it calls on itself.
func earlyFields(this *origin.Path) []*origin.Path {
	var fields []*origin.Path
	for _, use := range this.Uses() {
		switch {
		case !use.IsReceiver() || this.Spent():
		case isUnset(use.By):
			fields = append(fields, use.Result())
		case use.By.Op == model.Call:
			for _, inner := range use.Result().Enter(func(v *model.Value) bool { return v.Op == model.This }) {
				fields = append(fields, earlyFields(inner)...)
			}
		}
	}
	return fields
}

// isUnset reports whether v reads a field of a loader that is assigned only after the superclass's constructor.
// Captured variables are assigned before it, and since Java 25 any field can be.
func isUnset(v *model.Value) bool {
	if v.Op != model.GetField || v.Field.Static || v.TargetField() == nil {
		return false
	}
	field := v.TargetField()
	isEarly := func(store *model.Value) bool {
		return origin.InMethod(store.Method(), func(call *model.Value) bool { return api.IsConstructorCall(call) && store.Dominates(call) })
	}
	return field.Class.IsLoader() && !field.Flags.Has(model.Synthetic) && !slices.ContainsFunc(origin.Stores(field), isEarly)
}

// runsEarly reports whether the use is certain to be reached, and to throw out of getName(), while the fields are unset.
func runsEarly(use origin.Use, getName *model.Method) bool {
	const exception = "java.lang.NullPointerException"
	reach := origin.Reach(getName)
	if !slices.Contains(reach, use.Outermost()) ||
		origin.Catcher(use.By, exception) != nil || origin.Catcher(use.Outermost(), exception) != nil {
		return false
	}
	setsFirst := func(v *model.Value) bool { return v.Op == model.SetField && !origin.Precedes(use.By, v) }
	if slices.ContainsFunc(reach, setsFirst) {
		return false
	}
	return !slices.ContainsFunc(use.Conditions(), func(c origin.Condition) bool {
		zero := model.Constant{Kind: c.Y.Constant.Kind}
		return !isUnset(c.X) || c.Y.Op != model.Const || c.Operator.Compare(zero, c.Y.Constant) != model.Yes
	})
}

package usage

import (
	"fmt"
	"slices"

	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// classInitCycle reports static initialization that, itself or through its helpers, initializes a subclass of its
// own class. It skips a subclass that only its superclass's code can reach, since that is initialized first.
var classInitCycle = &lint.Rule{
	ID:     "class-init-cycle",
	Faults: []*lint.Fault{initializesSubclass},
	Off:    true,
	Check:  checkClassInitCycle,
}

var initializesSubclass = &lint.Fault{
	Level: lint.Note,
	Label: "waits for the subclass, which waits for its superclass",
	Why:   "if another thread starts at the subclass meanwhile, both hang for good, and no tool shows a deadlock",
	Help:  "move the instance to a holder class, or make the subclass private",
}

func checkClassInitCycle(pass *lint.Pass) {
	for _, class := range pass.Program.Classes(model.Trigger{}) {
		if initializer := class.StaticInitializer(); initializer != nil && isInitializedBySubclasses(class) && len(class.Subtypes()) > 0 {
			checkInitializer(pass, initializer)
		}
	}
}

func checkInitializer(pass *lint.Pass, initializer *model.Method) {
	class := initializer.Class
	var reported []*model.Class
	for _, v := range origin.ReachAtOnce(initializer) {
		sub := initialized(v)
		if sub == nil || sub == class || !sub.Is(class.Name) || sub.Flags.Has(model.Interface) ||
			slices.Contains(reported, sub) || !canStartFirst(sub, class) {
			continue
		}
		reported = append(reported, sub)
		pass.Flag(lint.Finding{
			Fault: initializesSubclass, At: v.Span,
			Message: fmt.Sprintf("the static initialization of %s initializes its subclass %s", class, sub),
		})
	}
}

// isInitializedBySubclasses reports whether the JVM initializes the class before a subclass. For an interface that
// takes a default method.
func isInitializedBySubclasses(class *model.Class) bool {
	isDefault := func(m *model.Method) bool { return !m.Flags.Has(model.Abstract | model.Static) }
	return !class.Flags.Has(model.Final|model.Enum) && (!class.Flags.Has(model.Interface) || slices.ContainsFunc(class.Methods(), isDefault))
}

// initialized returns the class that v initializes, or nil.
func initialized(v *model.Value) *model.Class {
	switch {
	case v.Op == model.New:
		return v.Class().Lookup(v.Callee.Owner)
	case v.Op == model.Call && v.Callee.Kind == model.StaticCall && v.Target() != nil:
		return v.Target().Class
	case v.Field != nil && v.Field.Static && v.TargetField() != nil:
		return v.TargetField().Class
	}
	return nil
}

// canStartFirst reports whether some code can initialize a subclass before its superclass has been.
func canStartFirst(sub, super *model.Class) bool {
	if !origin.IsHidden(sub) {
		return true
	}
	return sub.Nesting == model.Member && origin.InNest(sub, sub.SimpleName, func(v *model.Value) bool {
		return initialized(v) == sub && !v.Class().Is(super.Name) && v.Class().Nesting != model.Anonymous
	})
}

package usage

import (
	"fmt"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/classpath"
	"cllint/internal/flow/loaded"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// useAfterClose looks at each method that closes a loader. It reports a lookup that can only run after the close,
// and a class or instance from the loader that the method returns or stores on a path that cannot avoid the close.
var useAfterClose = &lint.Rule{
	ID:       "use-after-close",
	Faults:   []*lint.Fault{askedAfterClose, outlivesLoader},
	Triggers: classpath.Triggers,
	Requires: classpath.Requires,
	Check:    checkUseAfterClose,
}

var (
	askedAfterClose = &lint.Fault{
		Level: lint.Warning,
		Label: "the loader is closed by now",
		Why:   "a closed loader finds no more classes or resources",
		Help:  "close the loader after its last use",
	}
	outlivesLoader = &lint.Fault{
		Level: lint.Warning,
		Label: "outlives its loader",
		Why:   "classes are linked lazily, so the first use of one that is not loaded yet throws NoClassDefFoundError",
		Help:  "keep the loader open for as long as its classes are in use",
	}
)

func checkUseAfterClose(pass *lint.Pass) {
	for _, method := range classpath.Users(pass) {
		for _, loader := range closedLoaders(method) {
			checkClosedLoader(pass, loader)
		}
	}
}

// closedLoaders returns the loaders that a method closes.
func closedLoaders(method *model.Method) []*model.Value {
	var loaders []*model.Value
	for v := range method.Body().Values() {
		if v.Op == model.Call && v.Callee.Name == "close" && len(v.Args) == 1 && v.Receiver() != nil {
			for _, loader := range localSources(v.Args[0].Uncast()) {
				if (v.Calls(api.URLClassLoader) || api.MakesURLLoader(loader)) && !slices.Contains(loaders, loader) {
					loaders = append(loaders, loader)
				}
			}
		}
	}
	return loaders
}

// localSources looks through the phis of a variable that starts as null.
func localSources(v *model.Value) []*model.Value {
	var sources []*model.Value
	for _, source := range origin.Of(v).SourcesUntil(func(p *origin.Path) bool { return p.Op != model.Phi && p.Op != model.Cast }) {
		if !source.IsNull() {
			sources = append(sources, source.Value)
		}
	}
	return sources
}

func checkClosedLoader(pass *lint.Pass, loader *model.Value) {
	uses := loaded.Uses(loader)
	closes, barriers := closings(uses)
	if len(closes) == 0 || classpath.IsEmpty(loader) {
		return
	}
	flag := func(fault *lint.Fault, at *model.Value, what string) {
		pass.Flag(lint.Finding{
			Fault: fault, At: at.Span, Message: fmt.Sprintf("%s %s", at.Class(), what),
			Steps: []lint.Step{lint.Stepf(closes[0].Span, "the loader is closed here")},
		})
	}
	isClosedAt := func(v *model.Value) bool { return origin.Precedes(loader, v) && !origin.Leads(loader, v, barriers) }
	if loader.Op == model.GetField {
		uses = append(uses, laterUses(loader)...)
	}
	asked := false
	for _, use := range uses {
		switch by := use.By; {
		case use.Kind == loaded.Loader && (loaded.LoadsClass(by) || api.IsResource(by)) && isClosedAt(by):
			flag(askedAfterClose, by, "asks a loader for a class or resource after closing it")
			asked = true
		case use.Kind != loaded.Code || asked: // what a closed loader is asked for never comes
		case by.Op == model.Return && isClosedAt(by):
			flag(outlivesLoader, by, "returns a class or an instance from a loader that it closes")
		case isStore(use) && (isClosedAt(by) || closesAfter(by, barriers)):
			flag(outlivesLoader, by, "stores a class or an instance from a loader that it closes")
		}
	}
}

// laterUses returns what is done with the field's loader after it is read again, if the method's code never replaces it.
func laterUses(field *model.Value) []loaded.Use {
	var uses []loaded.Use
	for _, v := range origin.Reach(field.Method()) {
		if v.Op == model.SetField && v.Field.Name == field.Field.Name {
			return nil
		}
		if v.Block.Body == field.Block.Body && origin.Same(v, field) && field.Dominates(v) && v != field {
			uses = append(uses, loaded.Uses(v)...)
		}
	}
	return uses
}

// closings returns the calls that close a loader, and with them the null checks that skip a close.
func closings(uses []loaded.Use) (closes, barriers []*model.Value) {
	for _, use := range uses {
		if !use.IsClose() {
			continue
		}
		closes, barriers = append(closes, use.By), append(barriers, use.By)
		for _, other := range uses {
			test := other.By
			if test.Op == model.If && other.Kind == loaded.Loader && test.Args[1].IsNull() && guardsOnly(test, use.By) {
				barriers = append(barriers, test)
			}
		}
	}
	return closes, barriers
}

// guardsOnly reports whether a test is the last one on the way to a call, but for the test of an earlier exception
// in the code that compilers make for try-with-resources.
func guardsOnly(test, call *model.Value) bool {
	conditions := slices.DeleteFunc(origin.Conditions(call), func(c origin.Condition) bool { return c.X.Type == model.Throwable })
	return len(conditions) > 0 && conditions[0].X == test.Args[0] &&
		slices.ContainsFunc(test.Block.Succs, func(branch *model.Block) bool { return len(branch.Preds) == 1 && branch.Dominates(call.Block) })
}

// isStore reports whether the use puts the value in a field, or in a collection that the method did not make.
func isStore(use loaded.Use) bool {
	if use.IsAdded() {
		holder := use.By.Args[0].Uncast()
		return holder.Op == model.GetField || holder.Op == model.Param
	}
	return use.By.Op == model.SetField && origin.Stored(use.By) == use.Value
}

// closesAfter reports whether the method can return after v, but only once it has closed the loader.
func closesAfter(v *model.Value, barriers []*model.Value) bool {
	returns := false
	for _, block := range origin.Onward(v.Block) {
		if exit := block.Last(); exit.Op == model.Return {
			if returns = true; origin.Leads(v, exit, barriers) {
				return false
			}
		}
	}
	return returns
}

package usage

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// isForJava8 reports whether a test of the Java version stands anywhere between a source and its use.
func isForJava8(source *origin.Path) bool {
	return slices.ContainsFunc(source.Conditions(), origin.Condition.IsVersionTest) || origin.UnderVersionTest(source.Start())
}

// runsOnlyOnJava8 reports whether v follows a test of the Java version, or one that has found the system loader to
// be a URLClassLoader.
func runsOnlyOnJava8(v *model.Value) bool {
	return origin.UnderVersionTest(v) || slices.ContainsFunc(origin.Conditions(v), func(c origin.Condition) bool {
		return findsURLLoader(c) && origin.Of(c.X.Args[0]).Must(api.IsSystemLoader)
	})
}

// findsURLLoader reports whether a condition shows that some loader is a URLClassLoader.
func findsURLLoader(c origin.Condition) bool {
	return c.X.Op == model.InstanceOf && c.X.Subject == api.URLClassLoader && c.Truth() == model.Yes
}

// survives reports whether an exception at the start of the path is caught and got over.
func survives(source *origin.Path, exception model.Type) bool {
	return origin.IsRecovered(source.Start(), exception) || origin.IsRecovered(source.Site(), exception)
}

// isSetBefore reports whether the method has just set the context loader that it reads.
func isSetBefore(read *model.Value) bool {
	return origin.InMethod(read.Method(), func(v *model.Value) bool { return api.SetsContextLoader(v) && origin.Precedes(v, read) })
}

// stepsFrom describes the way from a source to the start of its path.
func stepsFrom(source *origin.Path, label string) []lint.Step {
	return append([]lint.Step{{At: source.Span, Label: label}}, source.Steps()...)
}

// uncheckedDereferences returns the uses that throw if a loader is null, and that no comparison of it stands before.
func uncheckedDereferences(loader *model.Value) []origin.Use {
	return slices.DeleteFunc(origin.Of(loader).Uses(), func(use origin.Use) bool {
		isCompared := func(c origin.Condition) bool {
			return !c.Y.IsNull() && (use.Carries(c.X) || use.Carries(c.Y) || asksLikewise(c.X, loader) ||
				c.X.Op == model.Call && slices.ContainsFunc(c.X.Arguments(), use.Carries))
		}
		return !use.Dereferences() || use.IsNullChecked() || slices.ContainsFunc(use.Conditions(), isCompared) ||
			origin.IsRecovered(use.By, "java.lang.NullPointerException") && origin.Catcher(use.By, "java.lang.IllegalStateException") == nil
	})
}

// asksLikewise reports whether a call is of a predicate in view that gets a loader in the same way, and tests it for null.
func asksLikewise(call, loader *model.Value) bool {
	predicate, _ := origin.Callee(call)
	return predicate != nil && origin.InMethod(predicate, func(v *model.Value) bool {
		return v.Op == model.If && v.Args[1].IsNull() && v.Args[0].Op == model.Call && v.Args[0].Callee.Name == loader.Callee.Name
	})
}

package usage

import (
	"cmp"
	"fmt"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// urlClassLoaderCast reports a cast to URLClassLoader of a loader that is, or usually is, one of the JDK's own.
// It skips a cast that follows a test of the loader's class or of the Java version, or whose failure is got over.
var urlClassLoaderCast = &lint.Rule{
	ID:       "urlclassloader-cast",
	Faults:   []*lint.Fault{systemLoaderCast, likelySystemLoaderCast},
	Triggers: []model.Trigger{{Word: "URLClassLoader"}},
	Check:    checkURLClassLoaderCast,
}

const readClassPath = "read the java.class.path property to list the class path, or make a URLClassLoader of your own to add to it"

var (
	systemLoaderCast = &lint.Fault{
		Level: lint.Error,
		Label: "throws ClassCastException on Java 9 and later",
		Why:   "the JDK's own loaders have not been URLClassLoaders since Java 9",
		Help:  readClassPath,
		Since: 9,
	}
	likelySystemLoaderCast = &lint.Fault{
		Level: lint.Warning,
		Label: "throws ClassCastException when run from the class path",
		Why:   "this is the system loader in an ordinary application, which has not been a URLClassLoader since Java 9",
		Help:  readClassPath,
		Since: 9,
	}
)

func checkURLClassLoaderCast(pass *lint.Pass) {
	for cast := range pass.Values() {
		operand := castOperand(cast)
		if operand == nil {
			continue
		}
		var findings []lint.Finding
		for _, loader := range origin.Operand(cast, operand).Sources() {
			fault, name := castFault(loader)
			if fault == nil || isClassTested(loader, cast) || isForJava8(loader) || survives(loader, "java.lang.ClassCastException") {
				continue
			}
			findings = append(findings, lint.Finding{
				Fault: fault, At: cast.Span,
				Message: fmt.Sprintf("%s casts %s to URLClassLoader", cast.Class(), name),
				Steps:   stepsFrom(loader, name),
			})
		}
		if len(findings) > 0 {
			pass.Flag(slices.MaxFunc(findings, byGravity))
		}
	}
}

// byGravity picks the same finding for a cast in whatever order a compiler has put its sources.
func byGravity(a, b lint.Finding) int {
	return cmp.Or(cmp.Compare(a.Fault.Level, b.Fault.Level), cmp.Compare(a.Message, b.Message))
}

func castOperand(v *model.Value) *model.Value {
	switch {
	case v.Op == model.Cast && v.Subject == api.URLClassLoader:
		return v.Args[0]
	case v.Calls(model.JavaClass, "cast") && v.Args[0].Subject == api.URLClassLoader:
		return v.Argument(0)
	}
	return nil
}

// castFault says which loader a source is, if it is one that cannot be relied on.
func castFault(loader *origin.Path) (*lint.Fault, string) {
	isOwnClass := func(v *model.Value) bool { return v.Op == model.ClassLiteral || api.IsOwnClass(v) }
	switch {
	case api.IsSystemLoader(loader.Value):
		return systemLoaderCast, "the system loader"
	case loader.Calls(model.ClassLoader, "getPlatformClassLoader"),
		loader.Calls(model.ClassLoader, "getParent") && loader.To(loader.Args[0]).Must(api.IsSystemLoader):
		return systemLoaderCast, "the platform loader"
	case api.IsContextLoader(loader.Value) && !isSetBefore(loader.Value):
		return likelySystemLoaderCast, "the context loader"
	case loader.Calls(model.JavaClass, "getClassLoader") && loader.To(loader.Args[0]).Must(isOwnClass):
		return likelySystemLoaderCast, "a class's own loader"
	}
	return nil, ""
}

// isClassTested reports whether the loader's class is tested on its way to the cast.
func isClassTested(loader *origin.Path, cast *model.Value) bool {
	looksAtClass := func(p *origin.Path) bool {
		return p.Op == model.InstanceOf || p.Calls(model.JavaClass, "isInstance") || api.IsGetClass(p.Value)
	}
	isLoader := func(p *origin.Path) bool { return loader.Carries(p.Value) }
	guards := func(c origin.Condition) bool {
		if c.X.Op == model.InstanceOf {
			return c.Truth() == model.Yes && loader.Carries(c.X.Args[0])
		}
		if c.X.Calls("java.util.function.Predicate", "test") {
			return loader.Carries(c.X.LastArgument())
		}
		return !c.Y.IsNull() && origin.Of(c.X).Involves(looksAtClass) && origin.Of(c.X).Involves(isLoader)
	}
	isAsserted := func(v *model.Value) bool {
		return v.Op == model.InstanceOf && loader.Carries(v.Args[0]) && v.Dominates(cast) &&
			slices.ContainsFunc(v.Uses, func(use *model.Value) bool { return use.Op == model.Call || mayExit(use) })
	}
	guardsOrIsNull := func(c origin.Condition) bool { return guards(c) || c.IsNull() && c.X == castOperand(cast) }
	return origin.InMethod(cast.Method(), isAsserted) || slices.ContainsFunc(loader.Conditions(), guards) ||
		origin.Everywhere(cast, func(at *model.Value) bool { return origin.IsGuarded(at, guardsOrIsNull) })
}

// mayExit reports whether one side of a branch ends the program.
func mayExit(branch *model.Value) bool {
	return branch.Op == model.If && origin.InMethod(branch.Method(), func(v *model.Value) bool {
		return v.Calls("java.lang.System", "exit") && slices.ContainsFunc(origin.Conditions(v), func(c origin.Condition) bool { return c.X == branch.Args[0] })
	})
}

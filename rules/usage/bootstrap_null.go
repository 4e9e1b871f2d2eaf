package usage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// bootstrapNull follows each loader that is certainly the bootstrap loader, which is null, to a dereference that no
// check stands before: the loader of a core class, and the parent of a loader that is always built with none.
var bootstrapNull = &lint.Rule{
	ID:       "bootstrap-null",
	Faults:   []*lint.Fault{nullLoaderUsed},
	Triggers: model.Where(mayBeOfCoreClass, model.CallsOf("getClassLoader")...),
	Check:    checkBootstrapNull,
}

var nullLoaderUsed = &lint.Fault{
	Level: lint.Error,
	Label: "throws NullPointerException",
	Why:   "null stands for the bootstrap loader",
	Help:  "use the loader of one of your own classes, or ClassLoader.getPlatformClassLoader() for the JDK's",
}

func mayBeOfCoreClass(call *model.Sketch) bool {
	program := call.Method.Class.Program
	isCore := func(s *model.Sketch) bool {
		return s.Op == model.ClassLiteral && (s.Owner == "" || isBootstrap(program, s.Owner)) ||
			s.Name == "getClass" && (isExact(program, s.Owner) || s.Receiver != nil && mayBeExact(s.Receiver, 0))
	}
	return call.Receiver != nil && call.Receiver.Op != model.Param && call.MayCall(model.JavaClass) && origin.MayInvolve(isCore, call.Receiver)
}

// mayBeExact is isExact for a sketched object. A variable's value may have a narrower type than the variable.
func mayBeExact(object *model.Sketch, depth int) bool {
	const maxDepth = 4
	program := object.Method.Class.Program
	switch {
	case isExact(program, object.Type):
		return true
	case object.Type != "" && program.JDK(object.Type) == nil:
		return false
	case object.Op == model.Phi && depth < maxDepth:
		return slices.ContainsFunc(object.Args(), func(given *model.Sketch) bool { return given != nil && mayBeExact(given, depth+1) })
	}
	return object.Type == "" || object.Op == model.Phi || object.Op == model.Opaque
}

func checkBootstrapNull(pass *lint.Pass) {
	for v := range pass.Values() {
		if !v.Calls(model.JavaClass, "getClassLoader") {
			continue
		}
		if class := bootstrapClass(v.Args[0]); class != "" && !isLastResort(v) {
			flagNullLoader(pass, v, "the loader of "+class.Unqualified())
		}
	}
	for _, loader := range pass.Program.Loaders() {
		for _, method := range loader.MethodsMentioning("getParent") {
			for v := range method.Body().Values() {
				if v.Calls(model.ClassLoader, "getParent") && v.Args[0].Op == model.This && hasNullParent(loader) {
					flagNullLoader(pass, v, "its parent")
				}
			}
		}
	}
}

// isLastResort reports whether v runs only when another loader has turned out to be null, so that it makes nothing worse.
func isLastResort(v *model.Value) bool {
	return slices.ContainsFunc(origin.Conditions(v), func(c origin.Condition) bool {
		return c.IsNull() && origin.Of(c.X).May(func(other *model.Value) bool {
			return other.Calls(model.JavaClass, "getClassLoader")
		})
	})
}

func flagNullLoader(pass *lint.Pass, loader *model.Value, name string) {
	for _, use := range uncheckedDereferences(loader) {
		at := use.Outermost()
		pass.Flag(lint.Finding{
			Fault: nullLoaderUsed, At: at.Span,
			Message: fmt.Sprintf("%s dereferences %s, which is always null", at.Class(), name),
			Steps:   append([]lint.Step{lint.Stepf(loader.Span, "null")}, use.StepsForward()...),
		})
	}
}

// bootstrapClass returns the class that a Class object is, if that is certain to be one of the bootstrap loader's.
func bootstrapClass(object *model.Value) model.Type {
	var found model.Type
	isCore := func(v *model.Value) bool {
		class := exactClass(v)
		found = cmp.Or(found, class)
		return isBootstrap(v.Class().Program, class)
	}
	// A parameter is not followed: one of many callers would have to be blamed, and finding them is costly.
	if object.Op != model.Param && origin.Of(object).IsAlways(isCore) {
		return found
	}
	return ""
}

// exactClass returns the class that a literal names, or that getClass() gives for an object of a type with no
// subclasses outside the JDK.
func exactClass(v *model.Value) model.Type {
	if v.Op == model.ClassLiteral {
		return v.Subject
	}
	if api.IsGetClass(v) && isExact(v.Class().Program, v.Args[0].Type) {
		return v.Args[0].Type
	}
	return ""
}

func isExact(program *model.Program, t model.Type) bool {
	class := program.JDK(t)
	return class != nil && (class.Flags.Has(model.Final) || t == "java.lang.Package")
}

// platformPackages are those of the JDK's public API that the platform loader defines, with their subpackages.
var platformPackages = []string{
	"java.net.http", "java.sql", "javax.annotation.processing", "javax.lang.model", "javax.script",
	"javax.security.auth.kerberos", "javax.smartcardio", "javax.sql", "javax.tools", "javax.transaction", "javax.xml.crypto",
}

func isBootstrap(program *model.Program, t model.Type) bool {
	for t.IsArray() {
		t = t.Element()
	}
	isPlatform := func(name string) bool { return strings.HasPrefix(string(t), name+".") }
	return t.IsPrimitive() || program.JDK(t) != nil && !slices.ContainsFunc(platformPackages, isPlatform)
}

// hasNullParent reports whether every constructor of a loader passes null as the parent.
func hasNullParent(loader *model.Class) bool {
	var parents []*origin.Path
	for _, constructor := range loader.Constructors() {
		for v := range constructor.Body().Values() {
			if !api.IsConstructorCall(v) {
				continue
			}
			found := api.Parents(origin.Of(v))
			if found == nil {
				return false
			}
			parents = append(parents, found...)
		}
	}
	mayBeSet := func(parent *origin.Path) bool { return !parent.IsAlways((*model.Value).IsNull) }
	return len(parents) > 0 && !slices.ContainsFunc(parents, mayBeSet)
}

package usage

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// badClassName works out the name of each call that loads or defines a class. It reports constants that are no
// binary names, and names that are got in a way that is wrong for some classes. It also reports ".class" being
// removed from all of a dotted name, wherever the result goes.
var badClassName = &lint.Rule{
	ID:       "bad-class-name",
	Faults:   []*lint.Fault{notBinaryName, arrayDescriptor, sourceName, streamName, suffixReplaced},
	Triggers: append([]model.Trigger{replaceTrigger}, nameTriggers...),
	Check:    checkBadClassName,
}

var (
	replaceTrigger = model.Trigger{Word: "replace", With: []string{model.Quoted(".class")}}
	nameTriggers   = model.Where(mayGetBadName, append(model.CallsOf("loadClass", "findClass", "findSystemClass", "defineClass"),
		model.Trigger{Word: model.Called("forName"), With: []string{"Class"}})...)
)

func mayGetBadName(call *model.Sketch) bool {
	isSuspect := func(s *model.Sketch) bool {
		return strings.ContainsAny(s.Literal, "/]") || strings.Contains(s.Literal, "class") || s.Name == "getCanonicalName" || s.Name == "getSimpleName" ||
			call.Name == "loadClass" && (strings.Contains(s.Literal, "[") || s.Name == "getName" && s.MayCall("java.io.ObjectStreamClass"))
	}
	return call.Arity > 0 && call.MayCall(model.JavaClass, model.ClassLoader) && origin.MayInvolve(isSuspect, call.Texts()...)
}

var (
	notBinaryName = &lint.Fault{
		Level: lint.Error,
		Label: "no class has such a name",
		Why:   "the call throws ClassNotFoundException, or NoClassDefFoundError if it gets as far as defineClass",
		Help:  `write the name as Class.getName() gives it: "java.util.Map$Entry", or "[Ljava.lang.String;" for an array`,
	}
	arrayDescriptor = &lint.Fault{
		Level: lint.Error,
		Label: "loaders do not make array classes",
		Why:   "the call throws ClassNotFoundException",
		Help:  "use Class.forName(name, false, loader)",
	}
	sourceName = &lint.Fault{
		Level: lint.Warning,
		Label: "needs the binary name",
		Why:   "a canonical name has a dot where a nested class has $, and a simple name has no package, so the class is not found",
		Help:  "use getName()",
	}
	streamName = &lint.Fault{
		Level: lint.Warning,
		Label: "fails for arrays",
		Why:   "a stream names an array by its descriptor, for which loadClass throws ClassNotFoundException",
		Help:  "use Class.forName(name, false, loader)",
	}
	suffixReplaced = &lint.Fault{
		Level: lint.Warning,
		Label: "removes every match, not only the suffix",
		Why:   `a package such as "app.classes" loses part of its name too, and its classes are not found`,
		Help:  "cut the suffix off with substring",
	}
)

const classNotFound = "java.lang.ClassNotFoundException"

func checkBadClassName(pass *lint.Pass) {
	checkReplacedSuffixes(pass)
	for v := range lint.ValuesOf(pass.Program.Methods(nameTriggers...)) {
		if argument := api.ClassName(v); argument != nil {
			checkName(pass, v, argument)
		}
	}
}

func checkName(pass *lint.Pass, call, argument *model.Value) {
	for _, name := range origin.Operand(call, argument).Texts() {
		fault, from, problem := nameFault(call, name)
		if fault == nil || takesOtherForms(call) || fallsBackToResource(call, argument) {
			continue
		}
		if site := from.Site(); (api.ClassName(site) == nil || !takesOtherForms(site)) && !origin.IsMeantToThrow(site, classNotFound) {
			pass.Flag(lint.Finding{
				Fault: fault, At: site.Span, Steps: from.StepsTo(site, "used as a binary name here"),
				Message: fmt.Sprintf("%s gives %s %s", site.Class(), call.Callee.Name, problem),
			})
		}
	}
}

// nameFault says what is wrong with a name, if anything, and where that part of it comes from.
func nameFault(call *model.Value, name origin.Text) (fault *lint.Fault, from *origin.Path, problem string) {
	first, last := name.Parts[0].From, name.Parts[len(name.Parts)-1].From
	switch slash := name.Holding("/"); {
	case slash != nil:
		return notBinaryName, slash.From, fmt.Sprintf(`the name "%s", which has slashes for dots`, name)
	case strings.HasSuffix(name.Suffix(), ".class"):
		return notBinaryName, last, fmt.Sprintf(`the file name "%s"`, name)
	case strings.HasSuffix(name.Suffix(), "[]"):
		return notBinaryName, last, fmt.Sprintf(`the name "%s", which is an array as source writes it`, name)
	case strings.HasPrefix(name.Prefix(), "[") && call.Callee.Name == "loadClass" && !fallsBackToForName(call):
		return arrayDescriptor, first, fmt.Sprintf(`the array descriptor "%s"`, name)
	case len(name.Parts) > 1:
	case first.Calls(model.JavaClass, "getCanonicalName") && !first.To(first.Args[0]).Must(isTopLevel) && !isOfTopLevelFamily(first.Args[0]) &&
		!isShownTopLevel(first.Value) && !isComparedWithName(first):
		return sourceName, first, "the canonical name of a class that may be nested"
	case first.Calls(model.JavaClass, "getSimpleName") && !first.To(first.Args[0]).Must(isUnqualified) && !isTested(first):
		return sourceName, first, "the simple name of a class"
	case first.Calls("java.io.ObjectStreamClass", "getName") && call.Callee.Name == "loadClass" && !handlesArrays(first):
		return streamName, first, "a name from an object stream, with no fallback to Class.forName"
	}
	return nil, nil, ""
}

// isOfTopLevelFamily reports whether a Class is that of this, in a top-level class whose subtypes in view, of which
// there are some, are all top-level too.
func isOfTopLevelFamily(object *model.Value) bool {
	if !api.IsOwnClass(object) || object.Class().Nesting != model.TopLevel {
		return false
	}
	subtypes := object.Class().Subtypes()
	return len(subtypes) > 0 && !slices.ContainsFunc(subtypes, func(class *model.Class) bool { return class.Nesting != model.TopLevel })
}

// isShownTopLevel reports whether a class is asked for its name only after a test has shown that no class encloses it.
func isShownTopLevel(name *model.Value) bool {
	return slices.ContainsFunc(origin.Conditions(name), func(c origin.Condition) bool {
		isAlone := c.X.Calls(model.JavaClass, "isMemberClass") && c.Truth() == model.No ||
			c.X.Calls(model.JavaClass, "getEnclosingClass", "getDeclaringClass") && c.IsNull()
		return isAlone && origin.Same(c.X.Args[0], name.Args[0])
	})
}

// isComparedWithName reports whether a canonical name is used only where it has proved equal to a binary one.
func isComparedWithName(canonical *origin.Path) bool {
	isBinary := func(v *model.Value) bool { return v.Calls(model.JavaClass, "getName") }
	return slices.ContainsFunc(canonical.Conditions(), func(c origin.Condition) bool {
		return c.X.Calls(model.String, "equals") && c.Truth() == model.Yes &&
			slices.ContainsFunc(c.X.Args, isBinary) && slices.ContainsFunc(c.X.Args, canonical.Carries)
	})
}

// namedClass returns the class that a literal names, or that a final class's getClass() gives.
func namedClass(v *model.Value) model.Type {
	switch {
	case v.Op == model.ClassLiteral:
		return v.Subject
	case api.IsGetClass(v):
		if class := v.Class().Lookup(v.Args[0].Type); class != nil && class.Flags.Has(model.Final) {
			return class.Name
		}
	}
	return ""
}

func isTopLevel(v *model.Value) bool {
	name := namedClass(v)
	if class := v.Class().Lookup(name); class != nil {
		return class.Nesting == model.TopLevel
	}
	return name != "" && !name.IsArray() && name.TopLevel() == name
}

func isUnqualified(v *model.Value) bool { return isTopLevel(v) && namedClass(v).Package() == "" }

// isTested reports whether the contents of a name are tested on its way.
func isTested(name *origin.Path) bool {
	return slices.ContainsFunc(name.Conditions(), func(c origin.Condition) bool {
		return c.X.Calls(model.String) && name.Carries(c.X.Args[0])
	})
}

// handlesArrays reports whether the code that a name goes through has forName, or looks for a descriptor itself.
func handlesArrays(name *origin.Path) bool {
	knowsArrays := func(v *model.Value) bool {
		text, _ := origin.Literal(v)
		return api.IsForName(v) || strings.HasPrefix(text, "[") && len(text) <= len("[L") || v.Calls("java.lang.reflect.Array", "newInstance")
	}
	return slices.ContainsFunc(name.Methods(), func(m *model.Method) bool { return slices.ContainsFunc(origin.Reach(m), knowsArrays) })
}

// fallsBackToForName reports whether a miss is caught, and the method or a helper of it has a call of forName.
func fallsBackToForName(call *model.Value) bool {
	return origin.Recovers(origin.Catcher(call, classNotFound)) && slices.ContainsFunc(origin.Reach(call.Method()), api.IsForName)
}

// takesOtherForms reports whether a call goes to an override that rewrites names, or looks for descriptors.
func takesOtherForms(call *model.Value) bool {
	callee, _ := origin.Callee(call)
	return callee != nil && slices.ContainsFunc(origin.Reach(callee), func(v *model.Value) bool {
		text, _ := origin.Literal(v)
		return api.Replaces(v, "/", ".") || text == "[" || v.Calls(model.String, "endsWith") && api.IsText(".class")(v.Args[1])
	})
}

// fallsBackToResource reports whether a miss is caught and the same name tried as a resource's, so that both kinds will do.
func fallsBackToResource(call, name *model.Value) bool {
	return slices.ContainsFunc(name.Uses, api.IsResource) && origin.Recovers(origin.Catcher(call, classNotFound))
}

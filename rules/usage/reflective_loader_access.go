package usage

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// reflectiveLoaderAccess follows each member that is looked up in one of the JDK's loader classes to a call of
// setAccessible. It skips public members, registerAsParallelCapable, code for Java 8 only, and code that opens the
// package first.
var reflectiveLoaderAccess = &lint.Rule{
	ID:       "reflective-loader-access",
	Faults:   []*lint.Fault{inaccessible, inaccessibleWithFallback, inaccessibleUnlessOpened},
	Triggers: slices.Concat([]model.Trigger{lookupTrigger}, helperTriggers, openingTriggers),
	Check:    checkReflectiveLoaderAccess,
}

var lookupTrigger = model.Trigger{Word: "getDeclared", With: []string{"Accessible", "ClassLoader"}, If: mayLookInLoader}

func mayLookInLoader(call *model.Sketch) bool {
	isLoader := func(s *model.Sketch) bool {
		named := s.Method.Class.Program.JDK(s.Owner)
		return s.Op == model.ClassLiteral && named != nil && named.IsLoader() ||
			s.Op == model.Call && strings.Contains("forName loadClass findClass findSystemClass defineClass", s.Name) &&
				origin.MayInvolve(func(s *model.Sketch) bool {
					return strings.Contains(s.Literal, "Loader") || strings.Contains(s.Literal, "MLet")
				}, s.Texts()...)
	}
	return call.MayCall(model.JavaClass) && origin.MayInvolve(isLoader, call.Receiver)
}

// openingTriggers select the code that may open java.base: an agent's call, or the argument of --add-opens.
var openingTriggers = []model.Trigger{{Word: "redefineModule"}, {Word: "java.base/java."}}

const useSupportedWay = "use a loader of your own, MethodHandles.Lookup.defineClass, or Instrumentation.appendToSystemClassLoaderSearch"

var (
	inaccessible = &lint.Fault{
		Level: lint.Error,
		Label: "throws InaccessibleObjectException on Java 16 and later",
		Why:   "java.base does not open its packages, unless the JVM is started with --add-opens",
		Help:  useSupportedWay,
		Since: 16,
	}
	inaccessibleWithFallback = &lint.Fault{
		Level: lint.Note,
		Label: "throws InaccessibleObjectException on Java 16 and later",
		Why:   "java.base does not open its packages, so this way fails there, and only the other one that the code tries can work",
		Help:  useSupportedWay,
		Since: 16,
	}
	inaccessibleUnlessOpened = &lint.Fault{
		Level: lint.Note,
		Label: "throws InaccessibleObjectException on Java 16 and later, unless java.base is opened",
		Why:   "this project opens java.base or says to, and this works only where that has been done",
		Help:  useSupportedWay,
		Since: 16,
	}
)

const inaccessibleException = "java.lang.reflect.InaccessibleObjectException"

func checkReflectiveLoaderAccess(pass *lint.Pass) {
	builds := new(deployment.Builds)
	checkHelperLookups(pass, builds)
	for lookup := range lint.ValuesOf(pass.Program.Methods(lookupTrigger)) {
		if !lookup.Calls(model.JavaClass) || !strings.HasPrefix(lookup.Callee.Name, "getDeclared") {
			continue
		}
		for _, class := range origin.Operand(lookup, lookup.Args[0]).Sources() {
			owner := jdkLoaderClass(class)
			if owner == nil || isForJava8(class) || mayOpenPackages(lookup.Class()) {
				continue
			}
			for _, opening := range openings(lookup) {
				if member := hiddenMember(owner, class, opening); member != "" && !isHeldBack(opening, class.Site()) {
					flagAccess(pass, builds, opening, class.Site(), owner, member)
					break // a later one puts the flag back
				}
			}
		}
	}
}

// isHeldBack reports whether a call of setAccessible is not made where it would fail: it waits for Java 8, for an open
// package, or for a flag that its caller does not set.
func isHeldBack(opening origin.Use, site *model.Value) bool {
	findsOpen := func(c origin.Condition) bool {
		return c.X.Calls("java.lang.Module", "isOpen") && c.Truth() == model.Yes
	}
	return runsOnlyOnJava8(opening.Outermost()) || slices.ContainsFunc(opening.Conditions(), findsOpen) || origin.IsSkippedFor(opening.By, site)
}

func flagAccess(pass *lint.Pass, builds *deployment.Builds, opening origin.Use, site *model.Value, owner *model.Class, member string) {
	at, fault := opening.Outermost(), inaccessible
	if site != opening.Start() {
		at = site
	}
	if hasFallback(opening, opening.By) || hasFallback(opening, at) || isSecondChoice(opening.Start()) {
		fault = inaccessibleWithFallback
	} else if isOpenedElsewhere(owner, at.Class()) || documentsOpening(pass.Program) || builds.Opens(at.Class(), owner.Name.Package()) {
		fault = inaccessibleUnlessOpened
	}
	pass.Flag(lint.Finding{
		Fault: fault, At: at.Span,
		Message: fmt.Sprintf("%s forces access to %s", at.Class(), owner.SimpleName+member),
		Steps:   append([]lint.Step{lint.Stepf(opening.Start().Span, "the member is looked up")}, opening.StepsForward()...),
	})
}

// jdkLoaderClass returns the JDK's loader class that a source names, or nil.
func jdkLoaderClass(class *origin.Path) *model.Class {
	name := class.Subject
	if class.Op == model.Call && api.ClassName(class.Value) != nil {
		for _, constant := range class.To(api.ClassName(class.Value)).Constants() {
			name = model.Type(constant)
		}
	} else if class.Op != model.ClassLiteral {
		return nil
	}
	if named := class.Class().Program.JDK(name); named != nil && named.IsLoader() {
		return named
	}
	return nil
}

// mayOpenPackages reports whether the class is part of java.base, or has code to open it.
func mayOpenPackages(class *model.Class) bool {
	return strings.HasPrefix(string(class.Name), "java.") || origin.InNest(class, "redefineModule", redefinesModule) ||
		origin.InNest(class, "ddOpens", api.IsText("ddOpens")) // addOpens, implAddOpens and the like
}

// isOpenedElsewhere reports whether code that ships with the class, in its archive or outside any, may open the
// package of a member's owner.
func isOpenedElsewhere(owner, class *model.Class) bool {
	opens := func(v *model.Value) bool {
		return redefinesModule(v) || api.IsText("java.base/"+owner.Name.Package()+"=")(v)
	}
	return slices.ContainsFunc(class.Program.Methods(openingTriggers...), func(method *model.Method) bool {
		return deployment.ShipTogether(method.Class, class) && origin.InMethod(method, opens)
	})
}

// documentsOpening reports whether a comment in a source file that the rule looks at tells users to open java.base.
func documentsOpening(program *model.Program) bool {
	return slices.ContainsFunc(program.Classes(lookupTrigger), func(class *model.Class) bool {
		return class.Nesting == model.TopLevel && bytes.Contains(class.File.Text, []byte("--add-opens java.base/"))
	})
}

func redefinesModule(v *model.Value) bool {
	name, _ := v.Text() // code that must run on Java 8 too looks the method up, or calls a library that does
	return v.Op == model.Call && v.Callee.Name == "redefineModule" || name == "redefineModule"
}

// openings returns the calls of setAccessible(true) on what a lookup finds.
func openings(lookup *model.Value) []origin.Use {
	uses := origin.Of(lookup).Uses()
	for _, use := range uses {
		switch by := use.By; {
		case by.Op == model.GetElement:
			uses = append(uses, use.Result().Uses()...)
		case by.Op == model.SetElement:
			uses = append(uses, use.To(by.Args[0]).Uses()...)
		}
	}
	return slices.DeleteFunc(uses, func(use origin.Use) bool {
		if !use.By.Calls("java.lang.reflect.AccessibleObject", "setAccessible") {
			return true
		}
		flag, isConstant := use.By.LastArgument().Int()
		return isConstant && flag == 0
	})
}

// hiddenMember returns how a message names the member after its class, or nothing if it may be accessible.
func hiddenMember(owner *model.Class, class *origin.Path, opening origin.Use) string {
	lookup := opening.Start()
	for _, name := range memberNames(class, opening) {
		isPublic := func(method *model.Method) bool {
			types := lookup.LastArgument()
			return method.Flags.Has(model.Public) && (types.Op != model.NewArray || len(origin.Packed(types)) == len(method.Params()))
		}
		if name != "registerAsParallelCapable" && !slices.ContainsFunc(owner.MethodsNamed(name), isPublic) {
			return "." + name
		}
	}
	return ""
}

// memberNames returns the names that a member is looked up by, or picked by from a list of them all.
func memberNames(class *origin.Path, opening origin.Use) []string {
	lookup, site := opening.Start(), class.Site()
	if name := api.ArgumentOfType(lookup, model.String); name != nil {
		if site != lookup && origin.Passed(site, name) != nil {
			name = origin.Passed(site, name)
		}
		return origin.Of(name).Constants()
	}
	var names []string
	for _, c := range opening.Conditions() {
		if c.X.Calls(model.String, "equals") && c.Truth() == model.Yes {
			names = slices.Concat(names, origin.Of(c.X.Args[0]).Constants(), origin.Of(c.X.Args[1]).Constants())
		}
	}
	return names
}

// hasFallback reports whether the failure is caught at a call, and another way is tried there or where the member
// turns out to be missing, or a predicate lets callers ask whether it is.
func hasFallback(opening origin.Use, at *model.Value) bool {
	if origin.TriesAnotherWay(at, inaccessibleException, api.IsWork) {
		return true
	}
	isTestedLater := func(use origin.Use) bool {
		return use.HasFallback(api.IsWork) || use.By.Op == model.If && use.IsThroughField() && use.Method().Result() == model.Boolean
	}
	return origin.IsRecovered(at, inaccessibleException) && slices.ContainsFunc(origin.Of(opening.Start()).Uses(), isTestedLater)
}

// isSecondChoice reports whether a lookup runs only after another way has failed: in a handler, or for a variable
// that a handler has left null.
func isSecondChoice(lookup *model.Value) bool {
	followsHandler := func(block *model.Block) bool { return origin.IsInHandler(block.Last()) }
	return origin.IsInHandler(lookup) || slices.ContainsFunc(origin.Conditions(lookup), func(c origin.Condition) bool {
		return c.X.Op == model.Phi && c.IsNull() && slices.ContainsFunc(c.X.Block.Preds, followsHandler)
	})
}

package resources

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/content"
	"cllint/internal/flow/definer"
	"cllint/internal/flow/origin"
	"cllint/internal/flow/users"
	"cllint/internal/lint"
	"cllint/model"
)

// incompleteResources reports a loader whose lookup of one resource can return something that the inherited lookups
// did not supply, while nothing below the JDK lists resources. It skips what is served for class files alone.
// It also reports a null that getResources can return.
var incompleteResources = &lint.Rule{
	ID:     "incomplete-resources",
	Faults: []*lint.Fault{neverListed, nullEnumeration},
	Check:  checkIncompleteResources,
}

var (
	neverListed = &lint.Fault{
		Level: lint.Warning,
		Label: "serves resources that getResources does not list",
		Why:   "ServiceLoader and class path scanners call getResources, so they miss this loader's services and files",
		Help:  "override findResource and findResources, and serve the same resources from both",
	}
	nullEnumeration = &lint.Fault{
		Level: lint.Warning,
		Label: "null in place of an enumeration",
		Why:   "ServiceLoader and other callers use the result unchecked, and throw NullPointerException",
		Help:  "return Collections.emptyEnumeration()",
	}
)

func checkIncompleteResources(pass *lint.Pass) {
	for _, loader := range pass.Program.Loaders() {
		if list := loader.Method("getResources", model.String); list != nil {
			checkNullEnumeration(pass, list)
		}
		if !hasUnlistedInstances(pass.Program, loader) {
			continue
		}
		for _, name := range [...]string{"findResource", "getResource", "getResourceAsStream"} {
			lookup := loader.Method(name, model.String)
			if own := ownResource(lookup); own != nil && !definer.Refuses(loader) && !servesBundles(loader) {
				pass.Flag(lint.Finding{
					Fault: neverListed, At: lookup.Span,
					Message: fmt.Sprintf("%s serves resources through %s, but overrides neither findResources nor getResources", loader, name),
					Steps:   []lint.Step{lint.Stepf(own.Span, "a resource that the inherited lookups do not know")},
				})
				break
			}
		}
	}
}

func checkNullEnumeration(pass *lint.Pass, list *model.Method) {
	for _, result := range origin.Results(list) {
		if result.IsNull() && !result.IsNullChecked() && !result.IsThroughField() && !slices.ContainsFunc(result.Conditions(), hasNoParent) {
			pass.Flag(lint.Finding{
				Fault: nullEnumeration, At: result.Start().Span, Steps: result.Steps(),
				Message: fmt.Sprintf("%s.getResources can return null", list.Class),
			})
		}
	}
}

func hasNoParent(c origin.Condition) bool {
	return c.X.Calls(model.ClassLoader, "getParent") && c.IsNull()
}

// hasUnlistedInstances reports whether the loader, or if it is abstract a subclass, leaves listing to the JDK.
func hasUnlistedInstances(program *model.Program, loader *model.Class) bool {
	lists := func(class *model.Class) bool {
		return !class.IsJDK() && (class.Method("findResources", model.String) != nil || class.Method("getResources", model.String) != nil)
	}
	if !loader.IsAbstract() {
		return !slices.ContainsFunc(loader.Ancestors(), lists)
	}
	return slices.ContainsFunc(program.Loaders(), func(sub *model.Class) bool {
		return !sub.IsAbstract() && slices.Contains(sub.Superclasses(), loader) && !slices.ContainsFunc(sub.Ancestors(), lists)
	})
}

// servesBundles reports whether a loader defines no class, and is made by a class that reads resource bundles.
func servesBundles(loader *model.Class) bool {
	readsBundle := func(v *model.Value) bool { return v.Calls("java.util.ResourceBundle", "getBundle") }
	return !loader.Is(api.URLClassLoader) && !definer.Defines(loader) &&
		slices.ContainsFunc(users.Instances(loader), func(site *model.Value) bool { return origin.InNest(site.Class(), "getBundle", readsBundle) })
}

// ownResource returns a result of the lookup that is the loader's own and need not be a class file, or nil.
func ownResource(lookup *model.Method) *origin.Path {
	if lookup == nil || asksInLambda(lookup) {
		return nil
	}
	isInherited := func(carrier *origin.Path) bool { return isInheritedLookup(carrier, lookup.Class) }
	for v := range lookup.Body().Values() {
		if !origin.IsResult(v) {
			continue
		}
		for _, result := range origin.Operand(v, v.Args[0]).SourcesUntil(isInherited) {
			if !result.IsNull() && !isEmptyStream(result) && !slices.ContainsFunc(content.Carriers(result), isInherited) &&
				!(result.Creates(api.URL) && result.Involves(isInherited)) &&
				!isClassFile(result, lookup) && !isFromOwnURLs(result, lookup.Class) {
				return result
			}
		}
	}
	return nil
}

// isFromOwnURLs reports whether a result is read from a place, kept in a field, that a URLClassLoader also adds to its URLs.
func isFromOwnURLs(result *origin.Path, loader *model.Class) bool {
	isAdded := func(place *origin.Path) bool {
		if place.Op != model.GetField || place.Type != api.File && place.Type != api.Path {
			return false
		}
		isPlace := func(p *origin.Path) bool { return origin.Same(p.Value, place.Value) }
		return origin.InNest(loader, model.Called("addURL"), func(v *model.Value) bool {
			return v.Calls(api.URLClassLoader, "addURL") && origin.Of(v.LastArgument()).Involves(isPlace)
		})
	}
	return loader.Is(api.URLClassLoader) && origin.Of(result.Value).Involves(isAdded)
}

// asksInLambda reports whether a lookup hands other code, such as a cache, a function that asks the loaders above.
func asksInLambda(lookup *model.Method) bool {
	return slices.ContainsFunc(origin.Reach(lookup), func(v *model.Value) bool {
		return v.Method().IsLambda() && isInheritedLookup(origin.Of(v), lookup.Class)
	})
}

// isEmptyStream reports whether a result has no content, and so is there to hide a resource and not to serve one.
func isEmptyStream(result *origin.Path) bool {
	return result.Calls("java.io.InputStream", "nullInputStream") ||
		result.Creates("java.io.ByteArrayInputStream") && result.To(result.Argument(0)).Must(api.IsEmptyArray)
}

// isInheritedLookup reports whether a value comes from where getResources looks too: the loader's own standard
// lookups, its parent, or the JDK's loaders.
func isInheritedLookup(p *origin.Path, loader *model.Class) bool {
	if !api.IsResource(p.Value) {
		return false
	}
	isAbove := func(v *model.Value) bool {
		return v.Op == model.This || api.IsSystemLoader(v) || v.Calls(model.ClassLoader, "getParent", "getPlatformClassLoader") ||
			v.Calls(model.JavaClass, "getClassLoader") || isParentField(v, loader) ||
			hasNoResources(v) && !definer.HasNullParent(loader)
	}
	return p.Receiver() == nil || api.IsClassResource(p.Value) || p.To(p.Receiver()).Must(isAbove)
}

// hasNoResources reports whether v reads a field that only ever holds new loaders with no resource lookup of their own.
func hasNoResources(v *model.Value) bool {
	if v.Op != model.GetField || v.TargetField() == nil {
		return false
	}
	serves := func(class *model.Class) bool {
		return class.Name != model.ClassLoader && slices.ContainsFunc(class.Methods(), func(m *model.Method) bool { return strings.Contains(m.Name, "Resource") })
	}
	stores := origin.Stores(v.TargetField())
	return len(stores) > 0 && !slices.ContainsFunc(stores, func(store *model.Value) bool {
		made := origin.Stored(store)
		return !made.Creates(model.ClassLoader) || slices.ContainsFunc(made.Class().Lookup(made.Callee.Owner).Ancestors(), serves)
	})
}

// isParentField reports whether v reads a field that holds what a constructor also passes to its superclass.
func isParentField(v *model.Value, loader *model.Class) bool {
	if v.Op != model.GetField || v.TargetField() == nil || !loader.Is(v.TargetField().Class.Name) {
		return false
	}
	return slices.ContainsFunc(origin.Stores(v.TargetField()), func(store *model.Value) bool {
		return slices.ContainsFunc(origin.Stored(store).Uses, api.IsConstructorCall)
	})
}

// isClassFile reports whether a result is served only for the names of class files.
func isClassFile(result *origin.Path, lookup *model.Method) bool {
	for _, c := range result.Conditions() {
		if c.X.Calls(model.String, "endsWith") && isClassSuffix(c.X.Args[1]) {
			return c.Truth() == model.Yes
		}
	}
	makesClassName := func(p *origin.Path) bool { return isClassSuffix(p.Value) || api.Replaces(p.Value, "/", ".") }
	return origin.Of(result.Value).Involves(makesClassName) ||
		slices.ContainsFunc(result.Conditions(), func(c origin.Condition) bool {
			return c.X.Method() == lookup && !c.Y.IsNull() && c.Truth() != model.No && origin.Of(c.X).Involves(makesClassName)
		})
}

// isClassSuffix reports whether v has ".class" in it, or is the compiler API's JavaFileObject.Kind.CLASS.extension.
func isClassSuffix(v *model.Value) bool {
	if v.Op == model.GetField && v.Field.Name == "extension" && !v.Field.Static {
		kind := v.Args[0]
		return kind.Op == model.GetField && kind.Field.Name == "CLASS" && kind.Field.Owner == "javax.tools.JavaFileObject$Kind"
	}
	return api.IsText(".class")(v)
}

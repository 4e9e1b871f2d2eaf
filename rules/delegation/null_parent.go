package delegation

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/classpath"
	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/internal/flow/users"
	"cllint/internal/lint"
	"cllint/model"
)

// null-parent proves that the null constant reaches the JDK's constructor as a loader's parent. It looks at the
// constructors of loaders, at the places where their own package makes them, and at every plain URLClassLoader.
// It skips a null that a test of the Java version chooses.
var nullParent = &lint.Rule{
	ID:       "null-parent",
	Faults:   []*lint.Fault{platformHidden, platformHiddenFromOwnCode},
	Triggers: []model.Trigger{{Word: "URLClassLoader"}},
	Requires: loadpath.Requires,
	Check:    checkNullParent,
	Fixable:  true,
}

var platformHidden = &lint.Fault{
	Level: lint.Warning,
	Label: "makes the bootstrap loader the parent",
	Why:   "since Java 9 java.sql, javax.script and others belong to the platform loader, so they are not found",
	Help:  "pass ClassLoader.getPlatformClassLoader(), or ClassLoader.getSystemClassLoader().getParent() to run on Java 8 too",
	Since: 9,
}

var platformHiddenFromOwnCode = &lint.Fault{
	Level: lint.Note,
	Label: platformHidden.Label,
	Why:   "since Java 9 java.sql, javax.script and others belong to the platform loader, so the code in this one must do without them",
	Help:  platformHidden.Help,
	Since: 9,
}

func checkNullParent(pass *lint.Pass) {
	loaders := map[*model.Class]*loadpath.Loader{}
	var constructions []*model.Value
	for v := range pass.Values() {
		if api.MakesURLLoader(v) && v.Callee.Owner == api.URLClassLoader {
			constructions = append(constructions, v)
		}
	}
	for _, loader := range loadpath.Of(pass) {
		class := loader.Class
		loaders[class] = loader
		for _, constructor := range class.Constructors() {
			if call := loadpath.ConstructorCall(constructor); call != nil {
				constructions = append(constructions, call)
			}
		}
		if slices.ContainsFunc(class.Constructors(), takesLoader) && needsPlatform(class, loader) {
			constructions = append(constructions, users.Instances(class)...)
		}
	}
	for _, v := range constructions {
		made := v.Class()
		if !api.IsConstructorCall(v) {
			made = made.Lookup(v.Callee.Owner)
		}
		if made != nil && passesNullParent(v) && needsPlatform(made, loaders[made]) && !isHandle(v, made) && !(made.IsJDK() && mayLoadNoClass(v)) {
			fault := platformHidden
			if classpath.IsOwnCode(v) {
				fault = platformHiddenFromOwnCode
			}
			pass.Flag(lint.Findingf(fault, v.Span, "%s gets a null parent, which hides the platform loader's classes", made).With(fixNullParent(pass, v)))
		}
	}
}

func takesLoader(constructor *model.Method) bool {
	return slices.Contains(constructor.Params(), model.ClassLoader)
}

// needsPlatform reports whether a loader defines classes and has nobody but its parent to ask for the JDK's.
func needsPlatform(class *model.Class, loader *loadpath.Loader) bool {
	if loader == nil {
		return class.IsJDK()
	}
	asksElsewhere := func(l *loadpath.Loader) bool {
		return l.Order == loadpath.UnknownOrder || slices.ContainsFunc(l.Events, func(e *loadpath.Event) bool {
			return e.Kind == loadpath.UnseenLookup || e.Kind == loadpath.Delegation && e.At != nil && !asksGetParent(e)
		})
	}
	return !isResourceSource(loader) && !definer.Refuses(class) && !asksElsewhere(loader) && !slices.ContainsFunc(loader.Subclasses, asksElsewhere) &&
		(loader.HasFindClass() && !findsNoClass(loader) || loader.OverridesLoadClass() || definer.Defines(class) || len(loader.Subclasses) > 0)
}

// findsNoClass reports whether findClass is overridden to throw, so that the loader's URLs serve for resources alone.
func findsNoClass(loader *loadpath.Loader) bool {
	findClass := loader.Effective("findClass", model.String)
	return findClass.Body() != nil && !origin.InMethod(findClass, origin.IsResult)
}

// isResourceSource reports whether a loader has no class lookup of its own, and either has one for resources or
// stands behind an interface that offers those alone.
func isResourceSource(loader *loadpath.Loader) bool {
	offers := func(name string) bool {
		return slices.ContainsFunc(loader.Class.Ancestors(), func(c *model.Class) bool {
			return c.Flags.Has(model.Interface) && len(c.MethodsNamed(name)) > 0
		})
	}
	overrides := func(name string) bool { return !loader.Effective(name, model.String).Class.IsJDK() }
	return (offers("getResource") || offers("getResourceAsStream") || overrides("getResource")) && !offers("loadClass") && !overrides("findClass") &&
		!loader.OverridesLoadClass() && !definer.Defines(loader.Class)
}

func asksGetParent(e *loadpath.Event) bool {
	return slices.ContainsFunc(e.At.Args, func(arg *model.Value) bool { return arg.Calls(model.ClassLoader, "getParent") })
}

// passesNullParent reports whether the method around a construction supplies null as the parent.
func passesNullParent(construction *model.Value) bool {
	mayBeNull := func(arg *model.Value) bool { return arg.IsNull() || arg.Uncast().Op == model.Phi }
	if !slices.ContainsFunc(construction.Args, mayBeNull) {
		return false
	}
	for _, parent := range api.Parents(origin.Of(construction)) {
		for _, null := range parent.Find((*model.Value).IsNull) {
			if null.Method() == construction.Method() && isChosen(null, construction) {
				return true
			}
		}
	}
	return false
}

// isHandle recognises an empty URLClassLoader, which is only a handle on the bootstrap loader.
func isHandle(construction *model.Value, made *model.Class) bool {
	return classpath.IsEmpty(construction) && !definer.Defines(made)
}

// mayLoadNoClass reports whether nothing shows that a loader is wanted for classes: it is only asked for resources,
// or given to a library, which may do no more.
func mayLoadNoClass(made *model.Value) bool {
	return !api.IsConstructorCall(made) && !slices.ContainsFunc(origin.Of(made).Uses(), func(use origin.Use) bool {
		by := use.By
		switch {
		case use.Followed, by.Op == model.If:
			return false
		case use.IsReceiver():
			return !api.IsLoaderResource(by) && !by.Calls(api.URLClassLoader, "close")
		}
		return by.Callee == nil || by.Class().Lookup(by.Callee.Owner) != nil
	})
}

// isChosen reports whether a null is meant as the parent on current releases too.
func isChosen(null *origin.Path, construction *model.Value) bool {
	return !null.IsNullChecked() && !origin.UnderVersionTest(construction) &&
		!slices.ContainsFunc(null.Conditions(), origin.Condition.IsVersionTest) &&
		!construction.Method().Declared().Decl.Mentions("getPlatformClassLoader")
}

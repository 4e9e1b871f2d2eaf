package delegation

import (
	"fmt"
	"slices"

	"cllint/internal/flow/definer"
	"cllint/internal/flow/definer/api"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// null-parent proves that the null constant reaches the JDK's constructor as a loader's parent. It looks at the
// constructors of loaders, and at the loaders made in their own files and in methods that name URLClassLoader.
// It skips a null that a test of the Java version chooses.
var nullParent = &lint.Rule{
	ID:       "null-parent",
	Faults:   []*lint.Fault{platformHidden},
	Triggers: []model.Trigger{{Word: "URLClassLoader"}},
	Requires: loadpath.Requires,
	Check:    checkNullParent,
}

var platformHidden = &lint.Fault{
	Level: lint.Warning,
	Label: "makes the bootstrap loader the parent",
	Why:   "since Java 9 java.sql, javax.script and others belong to the platform loader, so they are not found",
	Help:  "pass ClassLoader.getPlatformClassLoader(), or ClassLoader.getSystemClassLoader().getParent() to run on Java 8 too",
	Since: 9,
}

func checkNullParent(pass *lint.Pass) {
	loaders := map[*model.Class]*loadpath.Loader{}
	methods := pass.Methods()
	for _, loader := range loadpath.Of(pass) {
		class := loader.Class
		loaders[class] = loader
		methods = append(methods, class.Constructors()...)
		if slices.ContainsFunc(class.Constructors(), takesLoader) {
			for _, made := range origin.Instances(class) {
				methods = append(methods, made.Method())
			}
		}
	}
	for _, method := range methods {
		for v := range method.Body().Values() {
			if made := loaderMadeBy(v); made != nil && needsPlatform(made, loaders[made]) {
				checkParent(pass, v, made)
			}
		}
	}
}

func takesLoader(constructor *model.Method) bool {
	return slices.Contains(constructor.Params(), model.ClassLoader)
}

// loaderMadeBy returns the class of the loader whose construction starts or goes on at v, or nil.
func loaderMadeBy(v *model.Value) *model.Class {
	switch {
	case api.IsConstructorCall(v) && v.Class().IsLoader():
		return v.Class()
	case v.Creates(model.ClassLoader), api.MakesURLLoader(v):
		return v.Class().Lookup(v.Callee.Owner)
	}
	return nil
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
	return !asksElsewhere(loader) && !slices.ContainsFunc(loader.Subclasses, asksElsewhere) &&
		(definer.LooksUp(class) || definer.Defines(class) || len(loader.Subclasses) > 0)
}

func asksGetParent(e *loadpath.Event) bool {
	return slices.ContainsFunc(e.At.Args, func(arg *model.Value) bool { return arg.Calls(model.ClassLoader, "getParent") })
}

func checkParent(pass *lint.Pass, v *model.Value, made *model.Class) {
	if hasNoURLs(v) && made.IsJDK() {
		return
	}
	for _, parent := range api.Parents(origin.Of(v)) {
		for _, null := range parent.Find((*model.Value).IsNull) {
			if null.Method().Declared() == v.Method().Declared() && isChosen(null, v) {
				pass.Flag(lint.Finding{
					Fault: platformHidden, At: v.Span,
					Message: fmt.Sprintf("%s gets a null parent, which hides the platform loader's classes", made),
				})
			}
		}
	}
}

// hasNoURLs recognises an empty URLClassLoader, which is only a handle on the bootstrap loader.
func hasNoURLs(v *model.Value) bool {
	return slices.ContainsFunc(v.Args, func(arg *model.Value) bool {
		if arg.Op != model.NewArray || len(arg.Args) == 0 {
			return false
		}
		length, known := arg.Args[0].Int()
		return known && length == 0
	})
}

// isChosen reports whether a null is meant as the parent on current releases too.
func isChosen(null *origin.Path, construction *model.Value) bool {
	return !null.IsNullChecked() && !origin.UnderVersionTest(construction) &&
		!slices.ContainsFunc(null.Conditions(), origin.Condition.IsVersionTest) &&
		!construction.Method().Declared().Decl.Mentions("getPlatformClassLoader")
}

package usage

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// internalLoaderName follows the names of Java 8's application and extension loaders to where they are compared or
// loaded. It skips a class that also knows the newer names, and code for Java 8 only.
var internalLoaderName = &lint.Rule{
	ID:       "internal-loader-name",
	Faults:   []*lint.Fault{goneLoaderName},
	Triggers: oldNameTriggers,
	Check:    checkInternalLoaderName,
}

var oldNameTriggers = []model.Trigger{{Word: "Launcher$AppClassLoader"}, {Word: "Launcher$ExtClassLoader"}}

var goneLoaderName = &lint.Fault{
	Level: lint.Warning,
	Label: "no loader has this class since Java 9",
	Why:   "a comparison with the name is always false, and loading it throws ClassNotFoundException",
	Help:  "compare the loader itself with ClassLoader.getSystemClassLoader() or with that loader's parent",
	Since: 9,
}

func checkInternalLoaderName(pass *lint.Pass) {
	for _, method := range methodsWithOldNames(pass) {
		for v := range method.Body().Values() {
			name, _ := v.Text()
			if !isOldName(name) || knowsNewNames(v.Class()) {
				continue
			}
			for _, use := range origin.Of(v).Uses() {
				if at := use.Outermost(); identifies(use) && !origin.UnderVersionTest(at) && !isChosenByVersion(use) && !isOfURLLoader(use) {
					pass.Flagf(goneLoaderName, at.Span, "%s relies on the class %s", at.Class(), name)
				}
			}
		}
	}
}

func isOldName(name string) bool {
	name = strings.TrimSuffix(strings.TrimPrefix(name, "sun.misc."), "@") // as toString() has it
	return name == "Launcher$AppClassLoader" || name == "Launcher$ExtClassLoader"
}

// methodsWithOldNames adds to the methods that spell a name out those that use it through a constant.
func methodsWithOldNames(pass *lint.Pass) []*model.Method {
	methods := slices.Clone(pass.Methods())
	for _, trigger := range oldNameTriggers {
		for _, class := range pass.Program.Classes(trigger) {
			for _, field := range class.Fields() {
				if constant, _ := field.Decl.Constant(); !isOldName(constant.Text) || !class.File.IsSource() {
					continue
				}
				users := model.Trigger{Word: field.Name}
				if methods = append(methods, users.Select(class)...); !field.Flags.Has(model.Private) {
					methods = append(methods, pass.Program.Methods(users)...)
				}
			}
		}
	}
	return methods
}

func knowsNewNames(class *model.Class) bool {
	return origin.InNest(class, "ClassLoaders", api.IsText("ClassLoaders$")) || origin.InNest(class, "internal", api.IsText("jdk.internal.loader")) ||
		origin.InNest(class, "PlatformClassLoader", api.IsText("PlatformClassLoader")) ||
		slices.ContainsFunc(class.Fields(), func(field *model.Field) bool {
			constant, _ := field.Decl.Constant()
			return strings.Contains(constant.Text, "ClassLoaders$") || strings.Contains(constant.Text, "jdk.internal.loader")
		})
}

// identifies reports whether the use compares the name, loads it, or puts it in a collection to compare with.
func identifies(use origin.Use) bool {
	by := use.By
	if by.Op == model.SetElement {
		return slices.ContainsFunc(by.Args[0].Uses, func(v *model.Value) bool {
			return v.Calls("java.util.Arrays", "asList") || v.Calls("java.util.Collection", "of")
		})
	}
	return by.Op == model.If && !by.Args[1].IsNull() || api.ClassName(by) == use.Value || by.Calls("java.util.Objects", "equals") ||
		by.Calls(model.String, "equals", "equalsIgnoreCase", "contentEquals", "startsWith", "endsWith", "contains", "indexOf", "compareTo") ||
		by.Calls("java.util.Collection", "of", "add", "contains")
}

func isChosenByVersion(use origin.Use) bool {
	return slices.ContainsFunc(use.Conditions(), origin.Condition.IsVersionTest)
}

// isOfURLLoader reports whether the use waits for a loader to be a URLClassLoader, which since Java 9 the JDK's are not.
func isOfURLLoader(use origin.Use) bool {
	return slices.ContainsFunc(use.Conditions(), findsURLLoader)
}

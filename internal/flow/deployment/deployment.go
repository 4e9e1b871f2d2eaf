// Package deployment tells what the checked code, and the build files above it, show of where it runs.
package deployment

import (
	"slices"
	"strings"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// ShipTogether reports whether two classes are in one archive, or both outside any.
func ShipTogether(a, b *model.Class) bool { return archiveOf(a) == archiveOf(b) }

func archiveOf(class *model.Class) string {
	path := class.File.Path
	return path[:strings.LastIndex(path, "!/")+1]
}

// MayRunInContainer reports whether a class ships with code for OSGi, for a servlet container, or for Spring Boot's
// launcher, whose loaders are not the JDK's.
func MayRunInContainer(class *model.Class) bool {
	return class.Program.ShipsWith(class, "BundleContext", "ServletContext", "SpringApplication")
}

// IsForAndroid reports whether a class's top-level class is declared with the types of Android, whose runtime is no JDK.
func IsForAndroid(class *model.Class) bool {
	isAndroids := func(t model.Type) bool {
		return strings.HasPrefix(string(t), "android.") || strings.HasPrefix(string(t), "dalvik.")
	}
	top := class.Outermost()
	return isAndroids(top.SuperName()) ||
		slices.ContainsFunc(top.Fields(), func(field *model.Field) bool { return isAndroids(field.Type()) }) ||
		slices.ContainsFunc(top.Methods(), func(method *model.Method) bool { return slices.ContainsFunc(method.Params(), isAndroids) })
}

// ServesTests reports whether a class is a test, or is in a package that is named for tests.
func ServesTests(class *model.Class) bool {
	namesTests := func(name string) bool { return name == "test" || name == "tests" || name == "testing" }
	return slices.ContainsFunc(strings.Split(class.Name.Package(), "."), namesTests) || IsTest(class)
}

// IsSample reports whether a class is a test, or is in a package that is named for examples or benchmarks. Those are
// run from a build folder.
func IsSample(class *model.Class) bool {
	namesSamples := func(name string) bool {
		return slices.Contains([]string{"example", "sample", "demo", "benchmark", "jmh"}, strings.TrimSuffix(name, "s"))
	}
	packages := strings.Split(class.Name.Package(), ".")
	const domain = 2 // com.example names an owner
	return slices.ContainsFunc(packages[min(domain, len(packages)):], namesSamples) || IsTest(class)
}

// IsTest reports whether a class, or one that it extends, makes assertions with a test framework. That finds the
// tests that lie outside the usual source sets.
func IsTest(class *model.Class) bool {
	return slices.ContainsFunc(class.Outermost().Ancestors(), func(c *model.Class) bool {
		return !c.IsJDK() && (isOfFramework(c.SuperName()) || origin.InNest(c, "assert", asserts))
	})
}

// asserts also takes a call whose class is not known, as after "import static org.junit.Assert.*".
func asserts(v *model.Value) bool {
	return v.Op == model.Call && (isOfFramework(v.Callee.Owner) || strings.HasPrefix(v.Callee.Name, "assert") && v.Target() == nil)
}

func isOfFramework(t model.Type) bool {
	return slices.ContainsFunc([]string{"junit.", "org.junit.", "org.testng."}, func(prefix string) bool { return strings.HasPrefix(string(t), prefix) })
}

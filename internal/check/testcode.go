package check

import (
	"os"
	"path"
	"slices"
	"strings"
	"unicode"

	"cllint/model"
)

// isTestCode reports whether a file is in a test source set of Maven, Gradle or Ant, or in the folder of its classes.
// The folders of its package do not count.
func (r *run) isTestCode(file *model.File) bool {
	module := r.input.Module(file)
	folders := strings.Split(r.root.Path(module), "/")
	isInProject := folders[0] != "" && folders[0] != ".."
	for i, name := range folders {
		after := func(distance int, parent string) bool { return i >= distance && folders[i-distance] == parent }
		isTests := name == "test" || name == "tests"
		isTestSet := isTests || startsWithTest(name) || name == "it" || strings.HasSuffix(name, "Test")
		holdsSources := isInProject && (slices.Contains(folders[i:], "src") || slices.Contains(folders[i:], "java"))
		switch {
		case name == "test-classes", isTests && (i == 0 || holdsSources || isInProject && i == len(folders)-1), isInProject && isTestModule(name),
			isTests && isInProject && isFolder(path.Join(module, strings.Repeat("../", len(folders)-i), "src")),
			isTestSet && (after(1, "src") || after(1, "out")),
			isTestSet && (after(2, "build") && after(1, "classes") || after(3, "build") && after(2, "classes")):
			return true
		}
	}
	return false
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// startsWithTest matches the likes of testFixtures.
func startsWithTest(name string) bool {
	rest, found := strings.CutPrefix(name, "test")
	return found && rest != "" && unicode.IsUpper(rune(rest[0]))
}

// isTestModule matches the names that projects give to whole modules of tests. One that ends in -test is often a library.
func isTestModule(name string) bool {
	endsWith := func(word string) bool { return strings.HasSuffix("-"+name, "-"+word) }
	return slices.ContainsFunc([]string{"tests", "itests", "testsuite", "test-suite", "integration-test"}, endsWith) ||
		name == "src_test" || strings.Contains(name+".", ".test.") || strings.Contains(name+".", ".tests.")
}

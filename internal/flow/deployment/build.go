package deployment

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"cllint/internal/walk"
	"cllint/model"
)

// buildFiles are where a project gives options to the JVMs that it starts, beside the scripts in its bin folder.
var buildFiles = []string{
	"pom.xml", ".mvn/jvm.config", "build.gradle", "build.gradle.kts", "gradle.properties", "build.xml",
	"src/main/resources/META-INF/MANIFEST.MF",
}

const maxBuildFile = 1 << 20

// BuildOpens reports whether a build file or a start script, in a folder of the repository that holds a class, opens
// a package of java.base. It reads those files, so it is for code that is about to be reported.
func BuildOpens(class *model.Class, pkg string) bool {
	if archiveOf(class) != "" {
		return false
	}
	folder := path.Dir(walk.Absolute(class.File.Path))
	root, found := walk.RepositoryRoot(folder)
	if !found {
		root = walk.Absolute(".")
	}
	opening := regexp.MustCompile(`java\.base/` + regexp.QuoteMeta(pkg) + `([^.\w]|$)`)
	for ; strings.HasPrefix(folder+"/", root+"/"); folder = path.Dir(folder) {
		if slices.ContainsFunc(optionFiles(folder), func(name string) bool { return fileMatches(path.Join(folder, name), opening) }) {
			return true
		}
		if folder == root {
			break
		}
	}
	return false
}

func optionFiles(folder string) []string {
	names := slices.Clone(buildFiles)
	scripts, _ := os.ReadDir(path.Join(folder, "bin")) // most folders have none
	for _, script := range scripts {
		names = append(names, "bin/"+script.Name())
	}
	return names
}

func fileMatches(name string, pattern *regexp.Regexp) bool {
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	text, err := walk.ReadFile(name, nil, maxBuildFile)
	return err == nil && pattern.Match(text)
}

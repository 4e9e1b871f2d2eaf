package deployment

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"cllint/internal/walk"
	"cllint/model"
)

// buildFiles are where a project gives options to the JVMs that it starts, beside the scripts in its bin folder.
var buildFiles = []string{
	"pom.xml", ".mvn/jvm.config", "build.gradle", "build.gradle.kts", "gradle.properties", "build.xml",
	"src/main/resources/META-INF/MANIFEST.MF",
}

const maxBuildFile = 1 << 20

var opening = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`java\.base/([.\w]+)`) })

// Builds remembers what the build files of each folder open. The zero value is ready, and serves one run.
type Builds struct{ opened model.Cache[string, []string] }

// Opens reports whether a build file or a start script, in a folder of the repository that holds a class, opens
// a package of java.base. It may read those files, so it is for code that is about to be reported.
func (b *Builds) Opens(class *model.Class, pkg string) bool {
	if archiveOf(class) != "" {
		return false
	}
	folder := path.Dir(walk.Absolute(class.File.Path))
	root, found := walk.RepositoryRoot(folder)
	if !found {
		root = walk.Absolute(".")
	}
	for ; strings.HasPrefix(folder+"/", root+"/"); folder = path.Dir(folder) {
		if slices.Contains(b.opened.Get(folder, func() []string { return openedIn(folder) }), pkg) {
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

// openedIn returns the packages of java.base that the build files and scripts of a folder name.
func openedIn(folder string) (packages []string) {
	for _, name := range optionFiles(folder) {
		for _, match := range opening().FindAllSubmatch(readRegular(path.Join(folder, name)), -1) {
			packages = append(packages, string(match[1]))
		}
	}
	return packages
}

// readRegular returns nil for anything but a regular file that can be read.
func readRegular(name string) []byte {
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	text, err := walk.ReadFile(name, nil, maxBuildFile)
	if err != nil {
		return nil
	}
	return text
}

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

var (
	opening   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`java\.base/([.\w]+)`) })
	parentPom = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<relativePath>\s*([^<\s]+)`) })
)

// Builds remembers what the build files of each folder say. The zero value is ready, and serves one run.
type Builds struct{ folders model.Cache[string, build] }

type build struct {
	opened  []string // packages of java.base
	parents []string // the folders of the builds that it inherits from
}

// Opens reports whether a build file or a start script, in a folder of the repository that holds a class or
// its parent POM, opens a package of java.base. It may read those files, so it is for code that is about to be reported.
func (b *Builds) Opens(class *model.Class, pkg string) bool {
	if archiveOf(class) != "" {
		return false
	}
	folder := path.Dir(walk.Absolute(class.File.Path))
	root, found := walk.RepositoryRoot(folder)
	if !found {
		root = walk.Absolute(".")
	}
	const maxFolders = 100
	for folders, i := []string{folder}, 0; i < min(len(folders), maxFolders); i++ {
		if !strings.HasPrefix(folders[i]+"/", root+"/") {
			continue
		}
		build := b.folders.Get(folders[i], func() build { return readBuild(folders[i]) })
		if slices.Contains(build.opened, pkg) {
			return true
		}
		for _, above := range append([]string{path.Dir(folders[i])}, build.parents...) {
			if !slices.Contains(folders, above) {
				folders = append(folders, above)
			}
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

func readBuild(folder string) (b build) {
	for _, name := range optionFiles(folder) {
		text := readRegular(path.Join(folder, name))
		for _, match := range opening().FindAllSubmatch(text, -1) {
			b.opened = append(b.opened, string(match[1]))
		}
		if match := parentPom().FindSubmatch(text); match != nil {
			b.parents = append(b.parents, path.Join(folder, strings.TrimSuffix(string(match[1]), "pom.xml")))
		}
	}
	return b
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

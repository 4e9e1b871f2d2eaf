package deployment

import (
	"os"
	"path"
	"slices"
	"strings"

	"cllint/internal/walk"
	"cllint/model"
)

// moduleHas reports whether a class is a source of a Maven or Gradle module that has one of some files or folders.
func moduleHas(class *model.Class, names ...string) bool {
	file := walk.Absolute(class.File.Path)
	moduleEnd := strings.LastIndex(file, "/src/main/")
	return moduleEnd >= 0 && archiveOf(class) == "" && slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Lstat(path.Join(file[:moduleEnd+1], name))
		return err == nil
	})
}

// IsInWebApplication reports whether a class belongs to a web application, whose own classes and resources a container
// serves from the folder WEB-INF/classes.
func IsInWebApplication(class *model.Class) bool {
	return strings.Contains("/"+class.File.Path, "/WEB-INF/classes/") || moduleHas(class, "src/main/webapp/WEB-INF")
}

// MayPack reports whether a resource, or a folder of them, may be one that a class's own build puts in its jar.
// Where no build is in view, any may be.
func MayPack(class *model.Class, name string) bool {
	if !moduleHas(class, "pom.xml", "build.gradle", "build.gradle.kts") {
		return true
	}
	name = path.Clean("/" + name)
	beside := path.Join(strings.ReplaceAll(class.Name.Package(), ".", "/"), name)
	return name != "/" && moduleHas(class, "src/main/resources"+name, "src/main/resources/"+beside, "src/main/java/"+beside)
}

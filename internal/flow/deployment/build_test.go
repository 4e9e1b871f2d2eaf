package deployment

import (
	"os"
	"testing"

	"cllint/model"
)

func TestBuildFilesAreReadOnceARun(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pom.xml", []byte("--add-opens java.base/java.lang=a --add-opens java.base/java.net=a"), 0o600); err != nil {
		t.Fatal(err)
	}
	classIn := func(folder string) *model.Class { return &model.Class{File: &model.File{Path: folder + "/T.java"}} }
	var builds Builds
	if !builds.Opens(classIn("a"), "java.lang") || builds.Opens(classIn("a"), "java.lang.reflect") {
		t.Error("the packages of pom.xml are misread")
	}
	if err := os.Remove("pom.xml"); err != nil {
		t.Fatal(err)
	}
	if !builds.Opens(classIn("b"), "java.net") {
		t.Error("pom.xml was read again")
	}
	if new(Builds).Opens(classIn("a"), "java.lang") {
		t.Error("another run remembers pom.xml")
	}
}

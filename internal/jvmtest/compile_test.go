package jvmtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestJobsAreIndependent(t *testing.T) {
	job := func(source string, flags ...string) Job {
		dir := t.TempDir()
		path := filepath.Join(dir, "Main.java")
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		return Job{Sources: []string{path}, Out: filepath.Join(dir, "out put"), Flags: flags}
	}
	const usesJava9 = `class Main { Object o = java.util.List.of(); }`
	library := job(`class Library {}`)
	MustCompile(t, library)

	tests := []struct {
		job  Job
		want string
	}{
		{job(usesJava9, "--release", "17"), ""},
		{job(usesJava9, "--release", "8"), "method of()"},
		{job(`class Main extends Library {}`, "-cp", library.Out), ""},
		{job(`class Main extends Library {}`), "class Library"},
		{job(`class Main {}`, "--no-such-flag"), "invalid flag"},
		{job(`class Main {}`, "--release", "8"), ""},
	}
	var jobs []Job
	for _, test := range tests {
		jobs = append(jobs, test.job)
	}
	for i, err := range Compile(t, jobs) {
		want := tests[i].want
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("job %d: got %v, want %q", i, err, want)
		}
		if _, missing := os.Stat(filepath.Join(jobs[i].Out, "Main.class")); err == nil && missing != nil {
			t.Errorf("job %d: %v", i, missing)
		}
	}
}

func TestCompilerRelease(t *testing.T) {
	for modules, want := range map[string]int{
		"java.base@17.0.15\njdk.compiler@17.0.15\n": 17,
		"java.base@25\r\njdk.compiler@25\r\n":       25,
		"java.base@11.0.2\njdk.compiler@11.0.2\n":   0,
		"java.base@21\n": 0,
	} {
		if got, err := compilerRelease(modules); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v; want %d", modules, got, err, want)
		}
	}
}

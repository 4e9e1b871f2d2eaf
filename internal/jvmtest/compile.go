package jvmtest

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A Job is one program to compile.
type Job struct {
	// Sources are the paths of its .java files.
	Sources []string
	// Out is the folder for its classes. It is made if need be.
	Out string
	// Flags are javac's, such as "--release", "8". The class path is empty unless "-cp" gives one.
	Flags []string
}

//go:embed BatchCompiler.java
var batchCompiler []byte

// Compile compiles independent programs in one JVM. For each job it returns nil, or the compiler's errors.
func Compile(t testing.TB, jobs []Job) []error {
	t.Helper()
	Require(t)
	if len(jobs) == 0 {
		return nil
	}
	program := filepath.Join(t.TempDir(), "BatchCompiler.java")
	if err := os.WriteFile(program, batchCompiler, 0o644); err != nil {
		t.Fatal(err)
	}
	var input strings.Builder
	for _, job := range jobs {
		fields := slices.Concat([]string{job.Out}, job.Sources, []string{"--"}, job.Flags)
		input.WriteString(strings.Join(fields, "\x00") + "\n")
	}
	output, err := Java(t, input.String(), "-Xms256m", program)
	reports := strings.Split(output, "\x00")
	if err != nil || len(reports) != len(jobs)+1 {
		t.Fatalf("the compiler answered %d of %d jobs: %v", len(reports)-1, len(jobs), err)
	}
	errs := make([]error, len(jobs))
	for i := range jobs {
		if reports[i] != "" {
			errs[i] = errors.New(strings.TrimSpace(reports[i]))
		}
	}
	return errs
}

// MustCompile is [Compile] for programs that should all compile: it ends the test if any does not.
func MustCompile(t testing.TB, jobs ...Job) {
	t.Helper()
	if err := errors.Join(Compile(t, jobs)...); err != nil {
		t.Fatal(err)
	}
}

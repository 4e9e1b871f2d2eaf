// Package jvmtest compiles and runs Java for tests, with the JDK whose java command is on the PATH.
package jvmtest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
)

const oldestRelease = 17

// Require skips the test if there is no JDK 17 or later. When CI=true it fails the test instead.
func Require(t testing.TB) {
	t.Helper()
	_, err := installed()
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("this test needs a JDK %d or later on the PATH, and may not be skipped in CI: %v", oldestRelease, err)
	default:
		t.Skipf("skipped: this test needs a JDK %d or later on the PATH: %v", oldestRelease, err)
	}
}

var installed = sync.OnceValues(func() (int, error) {
	modules, err := exec.Command("java", "--list-modules").Output()
	if err != nil {
		return 0, fmt.Errorf("java --list-modules: %w", err)
	}
	return compilerRelease(string(modules))
})

// compilerRelease finds the compiler in what java --list-modules prints.
func compilerRelease(modules string) (int, error) {
	match := regexp.MustCompile(`(?m)^jdk\.compiler@(\d+)`).FindStringSubmatch(modules)
	if match == nil {
		return 0, errors.New("java has no jdk.compiler module")
	}
	release, _ := strconv.Atoi(match[1])
	if release < oldestRelease {
		return 0, fmt.Errorf("java is release %d", release)
	}
	return release, nil
}

// Java runs the java command on some standard input, and returns its standard output. If the command fails,
// the error holds its standard error.
func Java(t testing.TB, input string, args ...string) (string, error) {
	t.Helper()
	Require(t)
	// These JVMs live for seconds: the optimizing compiler and a parallel collector cost more than they save.
	quick := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"}
	command := exec.CommandContext(t.Context(), "java", append(quick, args...)...)
	var stderr bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	stdout, err := command.Output()
	if err != nil {
		err = fmt.Errorf("java: %w\n%s", err, &stderr)
	}
	return string(stdout), err
}

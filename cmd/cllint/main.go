// Command cllint finds class loader faults in Java sources, class files and archives.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"cllint/internal/heap"
	"cllint/internal/report"
)

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	hasFindings exitStatus = 1
	failed      exitStatus = 2
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	heap.Tune(!slices.ContainsFunc(os.Args, func(arg string) bool { return strings.HasSuffix(arg, ".java") }))
	err := newCommand().Execute()
	status, said := errors.AsType[exitStatus](err)
	if err != nil && !said {
		warn(err.Error())
		status = failed
	}
	os.Exit(int(status))
}

// warn says something on standard error that even a quiet run must show.
func warn(message string) { fmt.Fprintln(os.Stderr, "cllint:", report.Printable(message)) }

// version returns what the go command recorded: a tag, a pseudo-version, or "devel".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// Command cllint finds class loader faults in Java sources, class files and archives.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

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
	tuneCollector()
	err := newCommand().Execute()
	status, said := errors.AsType[exitStatus](err)
	if err != nil && !said {
		fmt.Fprintln(os.Stderr, "cllint:", report.Printable(err.Error()))
		status = failed
	}
	os.Exit(int(status))
}

// tuneCollector suits the garbage collector to a short run: it stays away until the heap has reached 48 MB, and from then
// on keeps it small. The user's own setting wins.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(1200) // of the 4 MB at which it would first run
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 50)
	}
}

// version returns what the go command recorded: a tag, a pseudo-version, or "devel".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

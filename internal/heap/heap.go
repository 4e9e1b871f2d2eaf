// Package heap suits Go's memory management to a program that runs for about a second.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Tune keeps the garbage collector away until the heap has reached 48 MB, and from then on has it keep the heap small.
// A run that will read many files also asks for large pages. The user's own GOGC wins over both.
func Tune(manyFiles bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	if manyFiles {
		debug.SetGCPercent(-1)
		useLargePages()
	}
	debug.SetGCPercent(1200) // of the 4 MB at which it would first run
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 75)
}

// Package heap suits Go's memory management to a program that runs for about a second.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// floor is the size below which the heap is not worth collecting.
	floor = 116 << 20
	// growth is the percentage by which a larger heap may outgrow what is live in it.
	growth = 50
	// firstGoal is the size at which Go first collects, with GOGC at 100.
	firstGoal = 4 << 20
)

// Tune keeps the garbage collector away until the heap has reached its floor, and from then on has it keep the heap small.
// A run that will read many files also asks for large pages. The user's own GOGC wins over both.
func Tune(manyFiles bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	if manyFiles {
		debug.SetGCPercent(-1)
		useLargePages()
	}
	pace(0)
}

// pace sets the goal of the next collection, and has that one call it again.
func pace(live uint64) {
	percent := max(100+growth, 100*floor/max(live, firstGoal)) - 100
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new(*int), func(struct{}) {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		pace(100 * stats.NextGC / (100 + percent))
	}, struct{}{})
}

// Package heap suits Go's memory management to a program that runs for about a second.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// The first collection comes when little is live yet, and frees what reading the input has left.
	firstGoal = 44 << 20
	// laterGoal is the size below which the heap is not worth collecting again. A process with such a heap takes under 150 MB.
	laterGoal = 106 << 20
	// A heap may outgrow what is live in it by these percentages: the first near laterGoal, the second well past it.
	tightGrowth, looseGrowth = 15, 50
	// leastLive is what Go takes to be live at the least.
	leastLive = 4 << 20
)

// Tune has the garbage collector run seldom while the heap is small, and keep it close to what is live when it is large.
// A run that will read many files also asks for large pages. The user's own GOGC wins over both.
func Tune(manyFiles bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	if manyFiles {
		debug.SetGCPercent(-1)
		useLargePages()
	}
	pace(0, firstGoal)
}

// pace sets the goal of the next collection, and has that one call it again.
func pace(live, goal uint64) {
	growth := uint64(tightGrowth)
	if live > laterGoal {
		growth = looseGrowth
	}
	percent := max(100+growth, 100*goal/max(live, leastLive)) - 100
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new(*int), func(struct{}) {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		pace(100*stats.NextGC/(100+percent), laterGoal)
	}, struct{}{})
}

// Package heap suits Go's memory management to a program that runs for about a second.
package heap

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// The first collection comes when little is live yet, and frees what reading the input has left.
	firstGoal = 44 << 20
	// leastLive is what Go takes to be live at the least.
	leastLive = 4 << 20
	// After that the heap is collected only to stay in a budget. With its code, the process then takes under 150 MB.
	budget = 138 << 20
	// When more than mostLive is live the budget is given up, and the heap may outgrow that by a percentage.
	mostLive, growth = 100 << 20, 50
)

// Tune has the garbage collector run seldom while the heap is small, and keep it close to what is live when it is large.
// A run that will read many files also asks for large pages. The user's own GOGC or GOMEMLIMIT wins over both.
func Tune(manyFiles bool) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	if manyFiles {
		debug.SetGCPercent(-1)
		useLargePages()
	}
	debug.SetGCPercent(100*firstGoal/leastLive - 100)
	afterCollection(pace)
}

func pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > mostLive {
		debug.SetGCPercent(growth)
		debug.SetMemoryLimit(math.MaxInt64)
		return
	}
	debug.SetMemoryLimit(budget)
	afterCollection(pace)
}

func afterCollection(do func()) { runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{}) }

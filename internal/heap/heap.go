// Package heap suits Go's memory management to a program that runs for about a second.
package heap

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// The first collection comes when little is live yet, and frees what reading the input has left.
	firstGoal = 44 << 20
	// leastLive is what Go takes to be live at the least.
	leastLive = 4 << 20
	// After that the heap is collected only to stay in a budget. With its code, the process then takes under 150 MB.
	budget = 138 << 20
	full   = 128 << 20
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
	afterCollection(func() { go pace() })
}

// pace collects whenever the heap is full, and lowers the limit at that moment so that every goroutine has to help.
// Left alone, Go starts early and marks slowly, which takes more collections and slows all code while they last.
func pace() {
	for ; bytesOf("/gc/heap/live:bytes") <= mostLive; runtime.GC() {
		debug.SetMemoryLimit(2 * budget)
		for inUse() < full {
			time.Sleep(2 * time.Millisecond)
		}
		debug.SetMemoryLimit(budget)
	}
	debug.SetGCPercent(growth)
	debug.SetMemoryLimit(math.MaxInt64)
}

func inUse() uint64 {
	return bytesOf("/memory/classes/total:bytes") - bytesOf("/memory/classes/heap/free:bytes") - bytesOf("/memory/classes/heap/released:bytes")
}

func bytesOf(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func afterCollection(do func()) { runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{}) }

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
	// Go starts the first collection just short of this, which many runs never reach.
	firstGoal = 122 << 20
	// leastLive is what Go takes to be live at the least.
	leastLive = 4 << 20
	// After that the heap is collected only when it is full. With its code, the process then takes under 150 MB.
	full = 111 << 20
	// budget is the limit at which Go agrees that it is full, since Go counts its own memory too.
	budget = 129 << 20
	// When more than mostLive is live that is given up, and the heap may outgrow what is live by a percentage.
	mostLive, growth = 100 << 20, 50
)

// The runtime's metrics.
const (
	liveBytes      = "/gc/heap/live:bytes"
	objectBytes    = "/memory/classes/heap/objects:bytes"
	allocatedBytes = "/gc/heap/allocs:bytes"
	collections    = "/gc/cycles/total:gc-cycles"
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
	afterNextCollection(pace)
}

// pace lowers Go's memory limit only when the heap is full, so that all goroutines stop to collect it. Under a fixed
// limit Go starts early and marks slowly, which takes more collections and slows all code while they last.
func pace() {
	var allocatedBefore uint64 // the last collection
	for live := read(liveBytes); live <= mostLive; live = read(liveBytes) {
		debug.SetMemoryLimit(2 * budget)
		// Either may be too high: the first by garbage that is yet to be swept.
		waitUntil(func() bool { return min(read(objectBytes), live+read(allocatedBytes)-allocatedBefore) >= full })
		allocatedBefore = read(allocatedBytes)
		done := read(collections)
		debug.SetMemoryLimit(budget)
		waitUntil(func() bool { return read(collections) > done })
	}
	debug.SetGCPercent(growth)
	debug.SetMemoryLimit(math.MaxInt64)
}

func waitUntil(holds func() bool) {
	for !holds() {
		time.Sleep(4 * time.Millisecond)
	}
}

func read(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func afterNextCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) { go do() }, struct{}{})
}

package heap

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useLargePages saves the faults of touching fresh memory 4 KB at a time, which are a tenth of a run. It marks a stretch
// of the heap without touching it, and frees it for all that is allocated next.
func useLargePages() {
	_ = unix.Madvise(make([]byte, 192<<20), unix.MADV_HUGEPAGE) // a kernel may not have them
	runtime.GC()
}

package walk

import (
	"io"
	"math/bits"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

const blockSize = 512

// A descriptor's system calls are raw. Telling the scheduler of each would wake its monitor thousands of times, and
// gain nothing: there is one worker to a processor, and it has nothing else to do meanwhile.
type descriptor int

func open(folder descriptor, name string, flags int) (descriptor, error) {
	path, err := unix.BytePtrFromString(name)
	for err == nil || err == unix.EINTR {
		fd, _, errno := unix.RawSyscall(unix.SYS_OPENAT, uintptr(folder), uintptr(unsafe.Pointer(path)), uintptr(unix.O_RDONLY|unix.O_CLOEXEC|flags))
		if errno == 0 {
			return descriptor(fd), nil
		}
		err = errno
	}
	return 0, err
}

func (d descriptor) Read(buffer []byte) (int, error) {
	count, _, err := unix.RawSyscall(unix.SYS_READ, uintptr(d), uintptr(unsafe.Pointer(&buffer[0])), uintptr(len(buffer)))
	switch n := int(count); {
	case err == unix.EINTR:
		return 0, nil
	case err != 0:
		return 0, err
	case n == 0 || n < len(buffer) && n%blockSize != 0:
		// A regular file gives less than was asked for only at its end, though a remote one may stop after a block.
		return n, io.EOF
	default:
		return n, nil
	}
}

// spent has a bit for each descriptor that is waiting to be closed.
var spent atomic.Uint64

// closedTogether is half of a new process's table of descriptors, which is slow to grow.
const closedTogether = 32

// close gives a descriptor up. Closing them in batches saves a third of all system calls, and as they were only read
// from, nothing is lost by the delay.
func (d descriptor) close() {
	if d >= 64 {
		closeRange(int(d), 1)
	} else if bits.OnesCount64(spent.Or(1<<d))+1 >= closedTogether {
		for batch := spent.Swap(0); batch != 0; {
			first := bits.TrailingZeros64(batch)
			count := bits.TrailingZeros64(^(batch >> first))
			closeRange(first, count)
			batch &^= (1<<count - 1) << first
		}
	}
}

func closeRange(first, count int) {
	// Kernels before 5.9, and some containers, refuse close_range.
	if _, _, err := unix.RawSyscall(unix.SYS_CLOSE_RANGE, uintptr(first), uintptr(first+count-1), 0); err != 0 {
		for fd := first; fd < first+count; fd++ {
			unix.RawSyscall(unix.SYS_CLOSE, uintptr(fd), 0, 0)
		}
	}
}

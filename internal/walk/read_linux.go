package walk

import (
	"encoding/binary"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Reader reads the files of one folder. Opening them relative to it, and without an os.File each, takes a third of
// the time of os.ReadFile.
type Reader struct {
	path   string
	folder descriptor
	err    error
}

// NewReader opens a folder. If that fails, every read says why.
func NewReader(folder string) Reader {
	opened, err := open(unix.AT_FDCWD, folder, unix.O_DIRECTORY)
	return Reader{folder, opened, err}
}

// Close lets the folder go.
func (r Reader) Close() {
	if r.err == nil {
		r.folder.close()
	}
}

func (r Reader) list() ([]item, error) {
	if r.err != nil {
		return nil, r.err
	}
	var items []item
	var buffer [16 << 10]byte
	for {
		size, _, err := unix.RawSyscall(unix.SYS_GETDENTS64, uintptr(r.folder), uintptr(unsafe.Pointer(&buffer)), uintptr(len(buffer)))
		switch {
		case err == 0 && size == 0:
			return items, nil
		case err == 0:
			items = r.appendItems(items, string(buffer[:size]))
		case err != unix.EINTR:
			return items, err
		}
	}
}

// appendItems reads the records of getdents64. Their names share the one string.
func (r Reader) appendItems(items []item, records string) []item {
	const lengthAt, typeAt, nameAt = 16, 18, 19
	items = slices.Grow(items, len(records)/32)
	for records != "" {
		length := binary.NativeEndian.Uint16([]byte(records[lengthAt:typeAt]))
		name, _, _ := strings.Cut(records[nameAt:length], "\x00")
		if name != "." && name != ".." {
			items = append(items, item{name, r.kindOf(name, records[typeAt])})
		}
		records = records[length:]
	}
	return items
}

func (r Reader) kindOf(name string, recorded byte) fs.FileMode {
	switch recorded {
	case unix.DT_REG:
		return 0
	case unix.DT_DIR:
		return fs.ModeDir
	}
	// Some file systems record no types.
	if info, err := os.Lstat(r.Join(name)); err == nil {
		return info.Mode().Type()
	}
	return fs.ModeIrregular
}

// Read returns the content of a file, in buffer if it fits.
func (r Reader) Read(name string, buffer []byte, limit int) ([]byte, error) {
	if r.err != nil {
		return buffer[:0], r.err
	}
	file, err := open(r.folder, name, 0)
	if err != nil {
		return buffer[:0], err
	}
	defer file.close()
	return readAll(file, buffer, limit)
}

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

func (d descriptor) close() { unix.RawSyscall(unix.SYS_CLOSE, uintptr(d), 0, 0) } // nothing was written, so nothing can be lost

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

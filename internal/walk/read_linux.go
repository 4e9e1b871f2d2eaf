package walk

import (
	"encoding/binary"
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
	return readAt(r.folder, name, buffer, limit)
}

// ReadFile returns the content of a file, in buffer if it fits.
func ReadFile(path string, buffer []byte, limit int) ([]byte, error) {
	return readAt(unix.AT_FDCWD, path, buffer, limit)
}

func readAt(folder descriptor, name string, buffer []byte, limit int) ([]byte, error) {
	file, err := open(folder, name, 0)
	if err != nil {
		return buffer[:0], err
	}
	defer file.close()
	return readAll(file, buffer, limit)
}

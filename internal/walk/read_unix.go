//go:build unix

package walk

import (
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// A Reader reads the files of one folder. Opening them relative to it, and without an os.File each, takes a third of
// the time of os.ReadFile.
type Reader struct {
	path   string
	folder descriptor
	file   *os.File // the same folder
	err    error
}

// NewReader opens a folder. If that fails, every read says why.
func NewReader(folder string) Reader {
	r := Reader{path: folder}
	if r.folder, r.err = open(unix.AT_FDCWD, folder, unix.O_DIRECTORY); r.err == nil {
		r.file = os.NewFile(uintptr(r.folder), folder)
	}
	return r
}

// Close lets the folder go.
func (r Reader) Close() { r.file.Close() }

func (r Reader) list() ([]fs.DirEntry, error) {
	if r.err != nil {
		return nil, r.err
	}
	return r.file.ReadDir(-1)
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

type descriptor int

func open(folder descriptor, name string, flags int) (descriptor, error) {
	for {
		if fd, err := unix.Openat(int(folder), name, unix.O_RDONLY|unix.O_CLOEXEC|flags, 0); err != unix.EINTR {
			return descriptor(fd), err
		}
	}
}

func (d descriptor) close() { _ = unix.Close(int(d)) } // nothing was written, so nothing can be lost

func (d descriptor) Read(buffer []byte) (int, error) {
	switch n, err := unix.Read(int(d), buffer); {
	case err == unix.EINTR:
		return 0, nil
	case err != nil:
		return 0, err
	case n == 0 || n < len(buffer) && n%blockSize != 0:
		// A regular file gives less than was asked for only at its end, though a remote one may stop after a block.
		return n, io.EOF
	default:
		return n, nil
	}
}

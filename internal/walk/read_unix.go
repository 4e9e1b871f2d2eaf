//go:build unix

package walk

import (
	"io"

	"golang.org/x/sys/unix"
)

// A Reader reads the files of one folder. Opening them relative to it, and without an os.File each, takes a third of
// the time of os.ReadFile.
type Reader struct {
	folder descriptor
	err    error
}

// NewReader opens a folder. If that fails, every read says why.
func NewReader(folder string) Reader {
	opened, err := open(unix.AT_FDCWD, folder, unix.O_DIRECTORY)
	return Reader{opened, err}
}

// Close lets the folder go.
func (r Reader) Close() {
	if r.err == nil {
		r.folder.close()
	}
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
	case n == 0:
		return 0, io.EOF
	default:
		return n, nil
	}
}

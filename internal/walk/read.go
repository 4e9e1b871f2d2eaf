package walk

import (
	"errors"
	"io"
	"io/fs"
	"slices"
)

// An item is something in a folder.
type item struct {
	name string
	kind fs.FileMode
}

// ErrTooLarge is the error for a file that is longer than the reader was allowed to take.
var ErrTooLarge = errors.New("the file is too large")

// readAll reads to the end into buffer, growing it if need be.
func readAll(file io.Reader, buffer []byte, limit int) ([]byte, error) {
	for buffer = buffer[:0]; len(buffer) <= limit; {
		if len(buffer) == cap(buffer) {
			more := max(len(buffer), 1<<20)
			if len(buffer) == 0 {
				more = 32 << 10 // all that a run on a few files needs
			}
			buffer = slices.Grow(buffer, min(more, limit+1-len(buffer)))
		}
		n, err := file.Read(buffer[len(buffer):cap(buffer)])
		if buffer = buffer[:len(buffer)+n]; err == io.EOF {
			break
		} else if err != nil {
			return buffer[:0], err
		}
	}
	if len(buffer) > limit {
		return buffer[:0], ErrTooLarge
	}
	return buffer, nil
}

// Join returns the path of a file in the reader's folder.
func (r Reader) Join(name string) string { return join(r.path, name) }

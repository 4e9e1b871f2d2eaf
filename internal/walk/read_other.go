//go:build !linux

package walk

import (
	"os"
	"path/filepath"
)

// A Reader reads the files of one folder.
type Reader struct{ path string }

// NewReader returns a reader for a folder.
func NewReader(folder string) Reader { return Reader{folder} }

// Close lets the folder go.
func (r Reader) Close() {}

func (r Reader) list() ([]item, error) {
	entries, err := os.ReadDir(r.path)
	items := make([]item, len(entries))
	for i, entry := range entries {
		items[i] = item{entry.Name(), entry.Type()}
	}
	return items, err
}

// Read returns the content of a file, in buffer if it fits.
func (r Reader) Read(name string, buffer []byte, limit int) ([]byte, error) {
	return ReadFile(filepath.Join(r.path, name), buffer, limit)
}

// ReadFile returns the content of a file, in buffer if it fits.
func ReadFile(path string, buffer []byte, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return buffer[:0], err
	}
	defer file.Close()
	return readAll(file, buffer, limit)
}

package archive

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// ErrCorrupt is the error for a member whose data is not what the archive's directory says.
var ErrCorrupt = errors.New("the archive entry is corrupt")

// An Inflater reads members, reusing its tables and buffers. The zero value is ready to use.
type Inflater struct {
	window window
	small  bytes.Reader
	flate  io.ReadCloser
}

var inflaters = sync.Pool{New: func() any { return new(Inflater) }}

// Read returns the content of a member, in buffer if it fits. The caller has checked that its size is acceptable.
func (in *Inflater) Read(from *Contents, member Member, buffer []byte) ([]byte, error) {
	switch {
	case member.encrypted:
		return buffer[:0], errors.New("the archive entry is encrypted")
	case member.method != zip.Store && member.method != zip.Deflate:
		return buffer[:0], fmt.Errorf("the archive entry has compression method %d, which Java cannot read either", member.method)
	case member.offset < 0 || member.offset+member.compressed > from.size:
		return buffer[:0], ErrCorrupt
	}
	data := in.compressed(from, member)
	if member.method == zip.Deflate {
		if in.flate == nil {
			in.flate = flate.NewReader(data)
		} else if err := in.flate.(flate.Resetter).Reset(data, nil); err != nil {
			return buffer[:0], err
		}
		data = in.flate
	}
	buffer = slices.Grow(buffer[:0], int(member.Size))[:member.Size]
	if _, err := io.ReadFull(data, buffer); err != nil || crc32.ChecksumIEEE(buffer) != member.CRC {
		return buffer[:0], ErrCorrupt
	}
	return buffer, nil
}

// compressed returns a member's data through one of the readers that the inflater has a fast path for.
func (in *Inflater) compressed(from *Contents, member Member) io.Reader {
	if member.compressed > windowSize {
		return bufio.NewReaderSize(io.NewSectionReader(from.data, member.offset, member.compressed), windowSize)
	}
	if in.window.of != from {
		in.window = window{of: from, held: in.window.held[:0]}
	}
	in.small.Reset(in.window.slice(member.offset, int(member.compressed)))
	return &in.small
}

// Load opens an archive for the sake of one member.
func (a *Archive) Load(member Member) ([]byte, error) {
	contents, err := recentlyInflated.open(a)
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	inflater := inflaters.Get().(*Inflater)
	defer inflaters.Put(inflater)
	return inflater.Read(contents, member, nil)
}

// A cache keeps the nested archives that were last inflated, since the classes that are needed come in clusters.
type cache struct {
	mu   sync.Mutex
	kept []*Contents // the most recent last
}

var recentlyInflated cache

func (c *cache) open(a *Archive) (*Contents, error) {
	if !a.InMemory() {
		return a.Open()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.kept, func(kept *Contents) bool { return kept.archive == a }); i >= 0 {
		return new(*c.kept[i]), nil
	}
	contents, err := a.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close() // the inflated bytes outlive the file
	inflated := Contents{a, contents.data, contents.size, func() {}}
	held := a.held
	for i, kept := range slices.Backward(c.kept) {
		if held += kept.archive.held; held > largeNested {
			c.kept = slices.Delete(c.kept, 0, i+1)
			break
		}
	}
	c.kept = append(c.kept, &inflated)
	return new(inflated), nil
}

const windowSize = 64 << 10

// A window reads ahead, since members are small and are mostly read in order.
type window struct {
	of    *Contents
	start int64
	held  []byte
}

// slice returns the bytes at an offset, or as many of them as can be read.
func (w *window) slice(offset int64, size int) []byte {
	if offset < w.start || offset+int64(size) > w.start+int64(len(w.held)) {
		ahead := max(size, 4<<10)
		if offset >= w.start && offset <= w.start+int64(len(w.held))+windowSize/4 && len(w.held) > 0 {
			ahead = max(size, windowSize)
		}
		w.held = slices.Grow(w.held[:0], ahead)[:ahead]
		n, _ := w.of.data.ReadAt(w.held, offset) // the caller sees that bytes are missing
		w.start, w.held = offset, w.held[:n]
	}
	rest := w.held[offset-w.start:]
	return rest[:min(size, len(rest))]
}

func (w *window) ReadAt(buffer []byte, offset int64) (int, error) {
	n := copy(buffer, w.slice(offset, len(buffer)))
	if n < len(buffer) {
		return n, io.EOF
	}
	return n, nil
}

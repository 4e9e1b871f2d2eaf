package archive

import (
	"bufio"
	"bytes"
	"encoding/binary"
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
	small  bytes.Buffer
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
	}
	data, following, err := in.compressed(from, member)
	if err != nil {
		return buffer[:0], err
	}
	if member.method == zip.Deflate {
		if in.flate == nil {
			in.flate = flate.NewReader(data)
		} else if err := in.flate.(flate.Resetter).Reset(data, nil); err != nil {
			return buffer[:0], err
		}
		data = in.flate
	}
	buffer = slices.Grow(buffer[:0], int(member.Size))[:member.Size]
	if _, err := io.ReadFull(data, buffer); err != nil || in.small.Len() < following || crc32.ChecksumIEEE(buffer) != member.CRC {
		return buffer[:0], ErrCorrupt
	}
	return buffer, nil
}

// compressed returns a member's data through one of the readers that the inflater has a fast path for, and how many
// bytes that are not the member's follow it there.
func (in *Inflater) compressed(from *Contents, member Member) (data io.Reader, following int, err error) {
	w := in.windowOn(from)
	start, err := w.dataOf(member)
	switch {
	case err != nil:
		return nil, 0, err
	case member.compressed > windowSize:
		return bufio.NewReaderSize(io.NewSectionReader(from.data, start, member.compressed), windowSize), 0, nil
	}
	in.small = *bytes.NewBuffer(w.slice(start, int(member.compressed)+slack))
	return &in.small, in.small.Len() - int(member.compressed), nil
}

func (in *Inflater) windowOn(c *Contents) *window {
	if in.window.of != c {
		in.window = window{of: c, held: in.window.held[:0]}
	}
	return &in.window
}

const windowSize = 64 << 10

// slack is how much of what follows a member is given to the inflater too, whose quick loop stops short of the end.
const slack = 48

// A window reads ahead, since members are small and are mostly read in order.
type window struct {
	of    *Contents
	start int64
	held  []byte
}

// dataOf returns where a member's data starts: after its header, its name and its extra field.
func (w *window) dataOf(member Member) (int64, error) {
	const signature, lengthsAt, headerSize, usualExtra = "PK\x03\x04", 26, 30, 64
	if member.header < 0 {
		return 0, ErrCorrupt
	}
	header := w.slice(member.header, headerSize+len(member.Name)+usualExtra+slack+int(min(member.compressed, windowSize))) // one read for all
	if len(header) < headerSize || string(header[:len(signature)]) != signature {
		return 0, ErrCorrupt
	}
	start := member.header + headerSize + int64(binary.LittleEndian.Uint16(header[lengthsAt:])) + int64(binary.LittleEndian.Uint16(header[lengthsAt+2:]))
	if start+member.compressed > w.of.size {
		return 0, ErrCorrupt
	}
	return start, nil
}

// slice returns the bytes at an offset, or as many of them as can be read.
func (w *window) slice(offset int64, size int) []byte {
	if offset < w.start || offset+int64(size) > w.start+int64(len(w.held)) {
		ahead := max(size, 1<<10)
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

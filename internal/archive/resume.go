package archive

import (
	"bufio"
	"bytes"
	"io"
	"sort"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// checkpointSpacing is the least distance between the places from which a compressed archive can be inflated.
// Each takes 32 KB of memory.
const checkpointSpacing = 128 << 10

// openInPlace is [Contents.Open] for reading a few members: it does not hold a compressed archive in memory.
func (c *Contents) openInPlace(nested *Archive) (*Contents, error) {
	member := nested.member
	if member.method == zip.Store {
		return c.Open(nested)
	}
	compressed, err := c.section(member)
	if err != nil {
		return nil, err
	}
	nested.surveying.Do(func() { nested.checkpoints = findCheckpoints(compressed, member.Size) })
	return &Contents{archive: nested, data: &resumable{compressed, nested.checkpoints}, size: member.Size, held: c.held, release: func() {}}, nil
}

func findCheckpoints(compressed *io.SectionReader, size int64) []flate.InflateCheckpoint {
	found := []flate.InflateCheckpoint{{}}
	note := flate.WithEobCallback(func(at flate.InflateCheckpoint) {
		if at.UncompressedOffset >= found[len(found)-1].UncompressedOffset+checkpointSpacing {
			at.Window = bytes.Clone(at.Window)
			found = append(found, at)
		}
	})
	// A fault shows when a member that lies behind it is read.
	_, _ = io.CopyN(io.Discard, flate.NewReaderOpts(bufio.NewReaderSize(compressed, windowSize), note), size)
	return found
}

// A resumable reads any part of a compressed archive, by inflating it from the checkpoint before that part.
type resumable struct {
	compressed  *io.SectionReader
	checkpoints []flate.InflateCheckpoint
}

// A resumer is the memory that a [resumable] needs while it reads.
type resumer struct {
	input *bufio.Reader
	flate resumingReader
}

type resumingReader interface {
	io.Reader
	ResetCP(io.Reader, flate.InflateCheckpoint) error
}

var resumers = sync.Pool{New: func() any {
	input := bufio.NewReaderSize(nil, windowSize/2)
	return &resumer{input, flate.NewReader(input).(resumingReader)}
}}

func (r *resumable) ReadAt(buffer []byte, offset int64) (int, error) {
	from := r.checkpoints[sort.Search(len(r.checkpoints), func(i int) bool { return r.checkpoints[i].UncompressedOffset > offset })-1]
	with := resumers.Get().(*resumer)
	defer resumers.Put(with)
	with.input.Reset(io.NewSectionReader(r.compressed, from.CompressedOffset, r.compressed.Size()))
	if err := with.flate.ResetCP(with.input, from); err != nil {
		return 0, err
	}
	if _, err := io.CopyN(io.Discard, with.flate, offset-from.UncompressedOffset); err != nil {
		return 0, err
	}
	return io.ReadFull(with.flate, buffer)
}

// Package bytecode reads class files of any version into the model.
//
// Nothing in a class file is trusted: every read is bounds-checked, and a malformed one is an error.
package bytecode

import (
	"encoding/binary"
	"errors"
)

// The ways in which a file fails to be a class file.
var (
	ErrMagic     = errors.New("not a class file")
	ErrTruncated = errors.New("the class file is cut short")
	ErrPool      = errors.New("the class file has a corrupt constant pool")
)

// A reader takes big-endian numbers from part of a class file. Past its end it gives zeros and remembers the failure,
// so callers check once.
type reader struct {
	data   []byte // the file, up to the end of the part
	at     int
	failed bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.data)-r.at {
		r.at, r.failed = len(r.data), true
		return nil
	}
	r.at += n
	return r.data[r.at-n : r.at]
}

func (r *reader) u1() int {
	if b := r.take(1); b != nil {
		return int(b[0])
	}
	return 0
}

func (r *reader) u2() int {
	if b := r.take(2); b != nil {
		return int(binary.BigEndian.Uint16(b))
	}
	return 0
}

func (r *reader) s4() int {
	if b := r.take(4); b != nil {
		return int(int32(binary.BigEndian.Uint32(b)))
	}
	return 0
}

// part returns a reader of the next n bytes, and moves past them.
func (r *reader) part(n int) reader {
	start := r.at
	r.take(n)
	return reader{data: r.data[:r.at], at: start}
}

// memberCount reads how many fields or methods follow, and gives no more than can fit.
func (r *reader) memberCount() int {
	const smallest = 8
	count := r.u2()
	return min(count, (len(r.data)-r.at)/smallest)
}

// each reads a two-byte count and yields that many times, stopping early if the data runs out.
func (r *reader) each(yield func() bool) {
	for n := r.u2(); n > 0 && !r.failed && yield(); n-- {
	}
}

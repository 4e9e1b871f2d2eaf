package bytecode

import (
	"encoding/binary"
	"unsafe"

	"cllint/model"
)

// A Header is what a class file says before its members. Its slices are the file's own bytes; see [TypeOf].
type Header struct {
	Name, Superclass []byte
	Interfaces       [][]byte
	// Pool holds the constant pool, and so every name and string that the class uses.
	Pool []byte

	flags  int
	pool   pool
	rest   reader
	dotted []byte
}

// Read fills the header from a class file. It reuses the header's memory, so reading many allocates nothing.
func (h *Header) Read(data []byte) error {
	r, err := h.pool.read(data)
	if err != nil {
		return err
	}
	h.flags, h.Name, h.Superclass = r.u2(), h.pool.className(r.u2()), h.pool.className(r.u2())
	h.Pool, h.Interfaces = h.pool.data, h.Interfaces[:0]
	for range r.each {
		h.Interfaces = append(h.Interfaces, h.pool.className(r.u2()))
	}
	h.rest = r
	switch {
	case r.failed || !isWhole(data, r.at):
		return ErrTruncated
	case len(h.Name) == 0:
		return ErrPool
	}
	return nil
}

// Type returns the name of the class, which is good until the next Read.
func (h *Header) Type() model.Type {
	h.dotted = model.AppendDotted(h.dotted[:0], decodeModifiedUTF8(h.Name))
	return model.Type(unsafe.String(unsafe.SliceData(h.dotted), len(h.dotted)))
}

// isWhole steps over the fields, methods and attributes that start at an offset. That costs little, and tells a file
// that was cut from one that is of no interest.
func isWhole(data []byte, at int) bool {
	return attributesEnd(data, membersEnd(data, membersEnd(data, at))) <= len(data)
}

func membersEnd(data []byte, at int) int {
	const head = 6
	count := countAt(data, at)
	for at += 2; count > 0 && at <= len(data); count-- {
		at = attributesEnd(data, at+head)
	}
	return at
}

// attributesEnd returns where a table of attributes ends, which is past the data if that is cut short.
func attributesEnd(data []byte, at int) int {
	const head = 6
	count := countAt(data, at)
	for at += 2; count > 0; count-- {
		if at+head > len(data) {
			return at + head
		}
		at += head + int(min(binary.BigEndian.Uint32(data[at+2:at+head]), 1<<30))
	}
	return at
}

func countAt(data []byte, at int) int {
	if at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at : at+2]))
}

// Classes yields the name of every class that the class uses.
func (h *Header) Classes(yield func(name []byte) bool) {
	for index, offset := range h.pool.offsets {
		if offset != 0 && h.Pool[offset] == tagClass && !yield(h.pool.className(index)) {
			return
		}
	}
}

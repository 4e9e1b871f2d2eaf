package bytecode

import "encoding/binary"

// A Header is what a class file says before its members. Its slices are the file's own bytes; see [TypeOf].
type Header struct {
	Name, Superclass []byte
	Interfaces       [][]byte
	// Pool holds the constant pool, and so every name and string that the class uses.
	Pool []byte

	flags int
	pool  pool
	rest  reader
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
	// Stepping over the rest costs little, and tells a file that was cut from one that is of no interest.
	for range 2 {
		for range r.each {
			r.take(6)
			r.skipAttributes()
		}
	}
	r.skipAttributes()
	switch {
	case r.failed:
		return ErrTruncated
	case len(h.Name) == 0:
		return ErrPool
	}
	return nil
}

func (r *reader) skipAttributes() {
	for range r.each {
		if head := r.take(6); head != nil {
			r.take(int(binary.BigEndian.Uint32(head[2:])))
		}
	}
}

// Classes yields the name of every class that the class uses.
func (h *Header) Classes(yield func(name []byte) bool) {
	for index, offset := range h.pool.offsets {
		if offset != 0 && h.Pool[offset] == tagClass && !yield(h.pool.className(index)) {
			return
		}
	}
}

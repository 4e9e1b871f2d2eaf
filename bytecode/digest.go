package bytecode

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"cllint/model"
)

// A Digest tells of most names that a nested class neither calls nor assigns them, so that it need not be loaded to look.
// It has a bit for each hash that none of the class's names has. The zero value rules nothing out.
type Digest [2]uint64

// borrowsBit stands for the accessors of the top-level class.
const borrowsBit = 0

// Digest returns the digest of the class. One that may lead to other nested classes has the zero value.
func (h *Header) Digest() Digest {
	d := Digest{^uint64(0), ^uint64(0)}
	if bytes.IndexByte(h.Name, '$') < 0 {
		return Digest{}
	}
	borrows := false
	for _, offset := range h.pool.offsets {
		tag := h.Pool[offset]
		if tag != tagClass && tag != tagNameAndType {
			continue
		}
		name := h.pool.bytes(int(binary.BigEndian.Uint16(h.Pool[offset+1 : offset+3]))) // which comes first in both
		if tag == tagClass && len(name) > len(h.Name) && bytes.HasPrefix(name, h.Name) {
			return Digest{}
		}
		borrows = borrows || isPlainAccessor(name)
		d.add(bitOfName(name))
	}
	if borrows {
		if d.add(borrowsBit); h.pool.borrowsFromNested() {
			return Digest{}
		}
	}
	return d
}

func (p *pool) borrowsFromNested() bool {
	for ref := range p.accessorCalls {
		if bytes.IndexByte(p.className(p.reference(ref).owner), '$') >= 0 {
			return true
		}
	}
	return false
}

// RulesOut reports whether the class, which is nested in top, certainly has no method that mentions a word.
func (d Digest) RulesOut(top *model.Class, word string) bool {
	text, kind := model.CutWord(word)
	return (kind == model.CalledName || kind == model.AssignedName) && d.lacks(bitOfName([]byte(text))) && (d.lacks(borrowsBit) || !Lends(top, word))
}

func (d *Digest) add(bit uint8)        { d[bit/64] &^= 1 << (bit % 64) }
func (d *Digest) lacks(bit uint8) bool { return d[bit/64]&(1<<(bit%64)) != 0 }

// bitOfName goes by the last eight letters of a name, or as many as follow a slash, a dollar sign or a digit. A word may
// be only that part.
func bitOfName(name []byte) uint8 {
	var last uint64
	if len(name) >= 8 {
		last = binary.BigEndian.Uint64(name[len(name)-8:])
	} else {
		for _, c := range name {
			last = last<<8 | uint64(c)
		}
	}
	const letterBits = 0x4040404040404040
	last &= 1<<(bits.TrailingZeros64(^last&letterBits)&^7) - 1
	return uint8(1 + uint32(last*0x9e3779b97f4a7c15>>32)%127)
}

package bytecode

import (
	"bytes"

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
	for index, offset := range h.pool.offsets {
		switch tag := h.Pool[offset]; {
		case tag == tagClass:
			if name := h.pool.className(index); len(name) > len(h.Name) && bytes.HasPrefix(name, h.Name) {
				return Digest{}
			}
		case tagField <= tag && tag <= tagInterfaceMethod:
			switch ref := h.pool.reference(index); {
			case string(ref.name) == model.Constructor:
				d.add(bitOfName(h.pool.className(ref.owner)))
			case !isPlainAccessor(ref.name):
				d.add(bitOfName(ref.name))
			case bytes.IndexByte(h.pool.className(ref.owner), '$') < 0:
				d.add(borrowsBit)
			default:
				return Digest{}
			}
		}
	}
	return d
}

// RulesOut reports whether the class, which is nested in top, certainly has no method that mentions a word.
func (d Digest) RulesOut(top *model.Class, word string) bool {
	text, kind := model.CutWord(word)
	return (kind == model.CalledName || kind == model.AssignedName) && d.lacks(bitOfName([]byte(text))) && (d.lacks(borrowsBit) || !Lends(top, word))
}

func (d *Digest) add(bit uint8)        { d[bit/64] &^= 1 << (bit % 64) }
func (d *Digest) lacks(bit uint8) bool { return d[bit/64]&(1<<(bit%64)) != 0 }

// bitOfName goes by the letters that a name ends in, since a word may be the part after a slash or a dollar sign.
func bitOfName(name []byte) uint8 {
	var hash uint32
	for i := len(name) - 1; i >= 0 && isLetter(name[i]); i-- {
		hash = hash*31 + uint32(name[i])
	}
	return uint8(1 + hash%127)
}

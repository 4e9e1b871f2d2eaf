package bytecode

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf16"
	"unsafe"

	"cllint/model"
)

// decodeModifiedUTF8 undoes the two ways in which class files depart from UTF-8: NUL takes two bytes, and a
// supplementary character is two surrogates of three bytes each. The result may share b's memory.
func decodeModifiedUTF8(b []byte) string {
	if bytes.IndexByte(b, 0xc0) < 0 && bytes.IndexByte(b, 0xed) < 0 {
		return unsafe.String(unsafe.SliceData(b), len(b))
	}
	var units []uint16
	for len(b) > 0 {
		unit, size := uint16(b[0]), 1
		if b[0] >= 0xe0 && len(b) >= 3 {
			unit, size = unit<<12|uint16(b[1]&0x3f)<<6|uint16(b[2]&0x3f), 3
		} else if b[0] >= 0xc0 && len(b) >= 2 {
			unit, size = (unit&0x1f)<<6|uint16(b[1]&0x3f), 2
		}
		units, b = append(units, unit), b[size:]
	}
	return string(utf16.Decode(units))
}

// TypeOf converts a class name as a class file holds it. The result has its own memory.
func TypeOf(name []byte) model.Type { return model.InternalName(decodeModifiedUTF8(name)) }

// A descriptor is that of a method, or of a field, which has only a result.
type descriptor struct {
	params []model.Type
	result model.Type
	err    error
}

// A memo remembers what was lately made of some texts. It takes no lock, and its size is fixed.
type memo[T any] [1 << 13]atomic.Pointer[memoized[T]]

type memoized[T any] struct {
	text  string
	value T
}

var memoSeed = maphash.MakeSeed()

func (m *memo[T]) get(written []byte, parse func(text string) T) *T {
	slot := &m[maphash.Bytes(memoSeed, written)%uint64(len(m))]
	known := slot.Load()
	if known == nil || known.text != string(written) {
		known = &memoized[T]{string(written), parse(decodeModifiedUTF8(written))}
		slot.Store(known)
	}
	return &known.value
}

// The same few thousand names and descriptors come up in class after class.
var (
	classNames  memo[model.Type]
	descriptors memo[descriptor]
)

func parseClassName(name []byte) model.Type { return *classNames.get(name, model.InternalName) }

func parseDescriptor(written []byte) *descriptor {
	return descriptors.get(written, func(text string) (d descriptor) {
		if strings.HasPrefix(text, "(") {
			d.params, d.result, d.err = model.ParseMethodDescriptor(text)
		} else {
			d.result, _, d.err = model.CutDescriptor(text)
		}
		d.params = slices.Clip(d.params)
		return d
	})
}

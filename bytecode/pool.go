package bytecode

import (
	"bytes"
	"encoding/binary"
	"slices"

	"cllint/model"
)

// The tags of constant pool entries (JVMS 4.4).
const (
	tagUTF8 = 1 + iota
	_
	tagInteger
	tagFloat
	tagLong
	tagDouble
	tagClass
	tagString
	tagField
	tagMethod
	tagInterfaceMethod
	tagNameAndType
	_
	_
	tagMethodHandle
	tagMethodType
	tagDynamic
	tagInvokeDynamic
	tagModule
	tagPackage
)

const wideEntry = 9

var entrySizes = [256]uint8{
	tagUTF8: 3, tagInteger: 5, tagFloat: 5, tagLong: wideEntry, tagDouble: wideEntry, tagClass: 3, tagString: 3, tagField: 5, tagMethod: 5,
	tagInterfaceMethod: 5, tagNameAndType: 5, tagMethodHandle: 4, tagMethodType: 3, tagDynamic: 5,
	tagInvokeDynamic: 5, tagModule: 3, tagPackage: 3,
}

// A pool is a constant pool, read where it lies. A bad index or an entry of the wrong kind reads as empty.
type pool struct {
	data    []byte  // the file, up to the end of the pool
	offsets []int32 // of each entry's tag; 0 for an index that has no entry
}

// read finds the entries of the pool, reusing its table, and returns a reader of what follows it.
func (p *pool) read(data []byte) (reader, error) {
	const magic, start = "\xca\xfe\xba\xbe", 10
	if !bytes.HasPrefix(data, []byte(magic)) {
		return reader{}, ErrMagic
	}
	if len(data) < start {
		return reader{}, ErrTruncated
	}
	count, at := int(binary.BigEndian.Uint16(data[start-2:])), start
	room := min(count, len(data)/3) + 1 // no entry is under three bytes
	offsets := slices.Grow(p.offsets[:0], room)[:room]
	offsets[0] = 0
	index := 1
	for ; index < count; index++ {
		if at+3 > len(data) {
			return reader{}, ErrTruncated
		}
		offsets[index] = int32(at)
		// Tags come in no order that a processor can predict, so only the rare ones get a branch.
		head := data[at : at+3]
		size := int(entrySizes[head[0]])
		if size == 0 {
			return reader{}, ErrPool
		} else if size == wideEntry { // which takes two indexes
			index++
			offsets[index] = 0
		}
		at += size + int(binary.BigEndian.Uint16(head[1:]))&textMask(head[0])
	}
	if at > len(data) {
		return reader{}, ErrTruncated
	}
	p.data, p.offsets = data[:at], offsets[:index]
	return reader{data: data, at: at}, nil
}

// textMask returns all ones for the tag of a text, and zero for any other.
func textMask(tag byte) int { return (int(tag) - tagUTF8 - 1) >> 8 }

func (p *pool) tag(index int) byte {
	if index >= len(p.offsets) || p.offsets[index] == 0 {
		return 0
	}
	return p.data[p.offsets[index]]
}

// entry returns a reader of what follows an entry's tag.
func (p *pool) entry(index int, tag byte) *reader {
	r := reader{}
	if p.tag(index) == tag && tag != 0 {
		r = reader{data: p.data, at: int(p.offsets[index]) + 1}
	}
	return &r
}

func (p *pool) bytes(index int) []byte {
	if p.tag(index) != tagUTF8 {
		return nil
	}
	entry := p.data[p.offsets[index]:] // which reading the pool has shown to be whole
	return entry[3 : 3+int(binary.BigEndian.Uint16(entry[1:]))]
}

func (p *pool) text(index int) string { return decodeModifiedUTF8(p.bytes(index)) }

// pair returns the two indexes that an entry of five bytes holds.
func (p *pool) pair(index int) (first, second int) {
	both := binary.BigEndian.Uint32(p.data[p.offsets[index]+1:])
	return int(both >> 16), int(both & 0xffff)
}

func (p *pool) className(index int) []byte {
	if p.tag(index) != tagClass {
		return nil
	}
	return p.bytes(int(binary.BigEndian.Uint16(p.data[p.offsets[index]+1:])))
}

func (p *pool) class(index int) model.Type { return parseClassName(p.className(index)) }

// A reference is a field, a method, or the name and type of a dynamic call.
type reference struct {
	owner            int // the index of the class, or of the bootstrap method
	name, descriptor []byte
}

func (p *pool) reference(index int) reference {
	switch p.tag(index) {
	case tagField, tagMethod, tagInterfaceMethod, tagDynamic, tagInvokeDynamic:
		owner, nameAndType := p.pair(index)
		if p.tag(nameAndType) != tagNameAndType {
			return reference{owner: owner}
		}
		name, descriptor := p.pair(nameAndType)
		return reference{owner, p.bytes(name), p.bytes(descriptor)}
	}
	return reference{}
}

// The kinds of method handle that call a method (JVMS 5.4.3.5).
const (
	handleVirtual = 5 + iota
	handleStatic
	handleSpecial
	handleNew
	handleInterface
)

func (p *pool) handle(index int) (kind int, target reference) {
	r := p.entry(index, tagMethodHandle)
	return r.u1(), p.reference(r.u2())
}

// constant returns an integer or string entry.
func (p *pool) constant(index int) (model.Type, model.Constant, bool) {
	tag := p.tag(index)
	switch r := p.entry(index, tag); tag {
	case tagInteger:
		return model.Int, model.IntOf(int64(r.s4())), true
	case tagLong:
		return model.Long, model.IntOf(int64(r.s4())<<32 | int64(uint32(r.s4()))), true
	case tagString:
		return model.String, model.StringOf(p.text(r.u2())), true
	}
	return "", model.Constant{}, false
}

// attributes yields the name and content of each attribute in a table.
func (p *pool) attributes(r *reader) func(yield func(name []byte, content reader) bool) {
	return func(yield func([]byte, reader) bool) {
		for range r.each {
			if !yield(p.bytes(r.u2()), r.part(r.s4())) {
				return
			}
		}
	}
}

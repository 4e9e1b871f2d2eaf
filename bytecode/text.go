package bytecode

import (
	"bytes"
	"strings"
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
func TypeOf(name []byte) model.Type {
	text := decodeModifiedUTF8(name)
	if !strings.Contains(text, "/") {
		text = strings.Clone(text)
	}
	return model.InternalName(text)
}

// A descriptor is that of a method, or of a field, which has only a result.
type descriptor struct {
	params []model.Type
	result model.Type
	err    error
}

// The same few thousand names and descriptors come up in class after class.
var (
	classNames  model.Cache[string, model.Type]
	descriptors model.Cache[string, *descriptor]
)

func parseClassName(name []byte) model.Type {
	if known, found := classNames.Load(decodeModifiedUTF8(name)); found {
		return known
	}
	return classNames.Store(strings.Clone(decodeModifiedUTF8(name)), TypeOf(name))
}

func parseDescriptor(written []byte) *descriptor {
	text := decodeModifiedUTF8(written)
	if known, found := descriptors.Load(text); found {
		return known
	}
	d, text := &descriptor{}, strings.Clone(text)
	if strings.HasPrefix(text, "(") {
		d.params, d.result, d.err = model.ParseMethodDescriptor(text)
	} else {
		d.result, _, d.err = model.CutDescriptor(text)
	}
	d.params = d.params[:len(d.params):len(d.params)]
	return descriptors.Store(text, d)
}

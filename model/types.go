package model

import (
	"errors"
	"strings"
)

// A Type is an erased Java type by its binary name: "int", "byte[]", "java.util.Map$Entry".
// The empty Type is one that is not known.
type Type string

// The types that the model itself speaks of.
const (
	Void    Type = "void"
	Boolean Type = "boolean"
	Byte    Type = "byte"
	Char    Type = "char"
	Short   Type = "short"
	Int     Type = "int"
	Long    Type = "long"
	Float   Type = "float"
	Double  Type = "double"

	Object      Type = "java.lang.Object"
	String      Type = "java.lang.String"
	JavaClass   Type = "java.lang.Class"
	Throwable   Type = "java.lang.Throwable"
	ClassLoader Type = "java.lang.ClassLoader"
)

// IsPrimitive reports whether t is one of Java's eight primitive types.
func (t Type) IsPrimitive() bool { return t.Boxed() != t }

// Boxed returns the wrapper class of a primitive type, and any other type as it is.
func (t Type) Boxed() Type {
	switch t {
	case Boolean:
		return "java.lang.Boolean"
	case Byte:
		return "java.lang.Byte"
	case Char:
		return "java.lang.Character"
	case Short:
		return "java.lang.Short"
	case Int:
		return "java.lang.Integer"
	case Long:
		return "java.lang.Long"
	case Float:
		return "java.lang.Float"
	case Double:
		return "java.lang.Double"
	}
	return t
}

// Unboxed returns the primitive type of a wrapper class, and any other type as it is.
func (t Type) Unboxed() Type {
	for _, primitive := range [...]Type{Boolean, Byte, Char, Short, Int, Long, Float, Double} {
		if primitive.Boxed() == t {
			return primitive
		}
	}
	return t
}

// IsArray reports whether t is an array type.
func (t Type) IsArray() bool { return strings.HasSuffix(string(t), "[]") }

// Element returns the component type of an array type, and the unknown type for any other.
func (t Type) Element() Type {
	if !t.IsArray() {
		return ""
	}
	return t[:len(t)-2]
}

// Array returns the type of an array of t with the given number of dimensions.
func (t Type) Array(dimensions int) Type {
	if t == "" || dimensions == 0 {
		return t
	}
	return t + Type(strings.Repeat("[]", dimensions))
}

// Package returns the package of a class type, which is empty for the default package.
func (t Type) Package() string { return string(t[:max(0, strings.LastIndexByte(string(t), '.'))]) }

// Unqualified returns the name without its package: "Map$Entry".
func (t Type) Unqualified() string { return string(t[strings.LastIndexByte(string(t), '.')+1:]) }

// TopLevel returns the top-level class that the name suggests: "java.util.Map" for "java.util.Map$Entry".
func (t Type) TopLevel() Type {
	name := t.Unqualified()
	if dollar := strings.IndexByte(name, '$'); dollar > 0 {
		return t[:len(t)-len(name)+dollar]
	}
	return t
}

// ErrDescriptor is the error for text that is not a JVM descriptor.
var ErrDescriptor = errors.New("malformed descriptor")

// InternalName converts a class name as class files write it, which for an array is a descriptor.
// The result has its own memory.
func InternalName(name string) Type {
	if strings.HasPrefix(name, "[") {
		array, _, _ := CutDescriptor(name)
		return array
	}
	return dotted(name)
}

// dotted returns a copy of a name, with dots for its slashes.
func dotted(name string) Type { return Type(AppendDotted(make([]byte, 0, 128), name)) }

// AppendDotted appends a class name as class files write it, with dots for its slashes.
func AppendDotted(buffer []byte, name string) []byte {
	buffer = append(buffer, name...)
	added := buffer[len(buffer)-len(name):]
	for i, c := range added {
		if c == '/' {
			added[i] = '.'
		}
	}
	return buffer
}

var primitiveDescriptors = [256]Type{
	'V': Void, 'Z': Boolean, 'B': Byte, 'C': Char, 'S': Short, 'I': Int, 'J': Long, 'F': Float, 'D': Double,
}

// CutDescriptor reads the field descriptor at the start of text.
func CutDescriptor(text string) (t Type, rest string, err error) {
	element := strings.TrimLeft(text, "[")
	dimensions := len(text) - len(element)
	if element == "" {
		return "", "", ErrDescriptor
	}
	if primitive := primitiveDescriptors[element[0]]; primitive != "" {
		return primitive.Array(dimensions), element[1:], nil
	}
	name, rest, found := strings.Cut(element[1:], ";")
	if element[0] != 'L' || !found || name == "" {
		return "", "", ErrDescriptor
	}
	return dotted(name).Array(dimensions), rest, nil
}

// ParseMethodDescriptor reads a descriptor such as "(Ljava/lang/String;Z)Ljava/lang/Class;".
func ParseMethodDescriptor(text string) (params []Type, result Type, err error) {
	rest, found := strings.CutPrefix(text, "(")
	if !found {
		return nil, "", ErrDescriptor
	}
	for !strings.HasPrefix(rest, ")") {
		var param Type
		if param, rest, err = CutDescriptor(rest); err != nil {
			return nil, "", err
		}
		params = append(params, param)
	}
	result, _, err = CutDescriptor(rest[1:])
	return params, result, err
}

// An Answer is what a query could prove.
type Answer uint8

// Unknown is the zero Answer, so that nothing is claimed by accident.
const (
	Unknown Answer = iota
	Yes
	No
)

func (a Answer) String() string { return [...]string{"unknown", "yes", "no"}[a] }

// Flags are the modifiers of a class or member, with the JVM's own values.
type Flags uint16

// The modifiers that the model keeps.
const (
	Public       Flags = 0x0001
	Private      Flags = 0x0002
	Protected    Flags = 0x0004
	Static       Flags = 0x0008
	Final        Flags = 0x0010
	Synchronized Flags = 0x0020
	Volatile     Flags = 0x0040
	Varargs      Flags = 0x0080
	Native       Flags = 0x0100
	Interface    Flags = 0x0200
	Abstract     Flags = 0x0400
	Synthetic    Flags = 0x1000
	Enum         Flags = 0x4000
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

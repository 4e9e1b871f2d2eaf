package model

import (
	_ "embed"
	"go/token"
	"iter"
	"strconv"
	"strings"
)

// jdkTable lists the public classes of the java and javax packages, sorted by name. The classes that loaders and
// their users commonly touch have their members too, on indented lines. Fields are separated by spaces, and "-" is
// an empty one:
//
//	@NAME FLAGS SUPERCLASS,INTERFACES GENERIC-SIGNATURE
//		METHOD FLAGS DESCRIPTOR GENERIC-SIGNATURE THROWS,...
//		FIELD FLAGS DESCRIPTOR GENERIC-SIGNATURE QUOTED-STRING-OR-INTEGER
//
// A class is read from it when first needed. jdk_generate.go writes it.
//
//go:embed jdk.txt
var jdkTable string

// JDK returns a class of the built-in table, or nil.
func (p *Program) JDK(name Type) *Class {
	if !strings.HasPrefix(string(name), "java") {
		return nil
	}
	return p.jdk.Get(name, func() *Class { return p.readJDKClass(name) })
}

// findJDKEntry returns the rest of the table from the class that starts with the key, or nothing.
func findJDKEntry(key string) string {
	for low, high := 0, len(jdkTable); low < high; {
		middle := (low + high) / 2
		distance := strings.IndexByte(jdkTable[middle:high], '@')
		switch entry := jdkTable[middle+distance+1:]; {
		case distance >= 0 && strings.HasPrefix(entry, key):
			return entry
		case distance >= 0 && entry < key:
			low = middle + distance + 1
		default:
			high = middle
		}
	}
	return ""
}

func (p *Program) readJDKClass(name Type) *Class {
	entry := findJDKEntry(string(name) + " ")
	if entry == "" {
		return nil
	}
	header, members, _ := strings.Cut(entry, "\n")
	_, flags, rest := cutJDKLine(header)
	class := &Class{Name: name, SimpleName: name.Unqualified(), Flags: flags, Program: p}
	decl := &jdkClass{class: class, jdkDetail: rest, described: strings.HasPrefix(members, "\t")}
	class.Decl, class.Generic = decl, strings.HasPrefix(decl.GenericSignature(), "<")
	if dollar := strings.LastIndexByte(class.SimpleName, '$'); dollar > 0 {
		class.Nesting, class.SimpleName = Member, class.SimpleName[dollar+1:]
	}
	for line := range strings.Lines(members) {
		if line[0] != '\t' {
			break
		}
		member, flags, detail := cutJDKLine(strings.TrimSpace(line))
		if strings.HasPrefix(string(detail), "(") {
			decl.methods = append(decl.methods, &Method{Class: class, Name: member, Flags: flags, Decl: jdkMethod{detail}})
		} else if member != "" {
			decl.fields = append(decl.fields, &Field{Class: class, Name: member, Flags: flags, Decl: jdkField{detail}})
		}
	}
	return class
}

func cutJDKLine(line string) (name string, flags Flags, detail jdkDetail) {
	name, line, _ = strings.Cut(line, " ")
	digits, line, _ := strings.Cut(line, " ")
	bits, _ := strconv.ParseUint(digits, 16, 16)
	return name, Flags(bits), jdkDetail(line)
}

// jdkDetail is a line of the table from its third field on.
type jdkDetail string

func (d jdkDetail) field(i int) string {
	text := string(d)
	for range i {
		_, text, _ = strings.Cut(text, " ")
	}
	if text, _, _ = strings.Cut(text, " "); text == "-" {
		return ""
	}
	return text
}

func (d jdkDetail) types(i int) []Type {
	var types []Type
	for name := range strings.SplitSeq(d.field(i), ",") {
		if name != "" {
			types = append(types, Type(name))
		}
	}
	return types
}

func (d jdkDetail) GenericSignature() string { return d.field(1) }
func (jdkDetail) Mentions(string) bool       { return false }

type jdkClass struct {
	jdkDetail
	class     *Class
	fields    []*Field
	methods   []*Method
	described bool // its members are listed
}

func (c *jdkClass) Fields() []*Field            { return c.fields }
func (c *jdkClass) Nested() []*Class            { return nil }
func (c *jdkClass) MayBeNamed(string) []*Method { return c.methods }
func (c *jdkClass) MayMention(string) []*Method { return nil }

func (c *jdkClass) Outer() *Class {
	if c.class.Nesting != Member {
		return nil
	}
	return c.class.Program.JDK(c.class.Name[:len(c.class.Name)-len(c.class.SimpleName)-1])
}

func (c *jdkClass) Supertypes() (Type, []Type) {
	if supertypes := c.types(0); len(supertypes) > 0 {
		return supertypes[0], supertypes[1:]
	}
	return "", nil
}

type jdkMethod struct{ jdkDetail }

func (jdkMethod) Lower() (*Body, error) { return nil, nil }
func (jdkMethod) MayMakeLambdas() bool  { return false }
func (jdkMethod) Covers(token.Pos) bool { return false }

func (jdkMethod) Sketches(string) iter.Seq[*Sketch] { return func(func(*Sketch) bool) {} }

func (m jdkMethod) Signature() Signature {
	params, result, _ := ParseMethodDescriptor(m.field(0))
	return Signature{Params: params, Result: result, Throws: m.types(2), Generic: m.GenericSignature()}
}

type jdkField struct{ jdkDetail }

func (f jdkField) Type() Type {
	t, _, _ := CutDescriptor(f.field(0))
	return t
}

func (f jdkField) Constant() (Constant, bool) {
	if text, err := strconv.Unquote(f.field(2)); err == nil {
		return StringOf(text), true
	}
	n, err := strconv.ParseInt(f.field(2), 10, 64)
	return IntOf(n), err == nil
}

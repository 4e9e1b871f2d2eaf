package bytecode

import (
	"bytes"
	"path"
	"strings"
	"sync/atomic"

	"cllint/model"
)

// class is the [model.ClassDecl] of a class file.
type class struct {
	*model.Class
	data       []byte
	pool       pool
	superclass model.Type
	interfaces []model.Type
	signature  string
	outer      model.Type
	nested     []uint16 // the indexes of their names
	bootstraps []bootstrap
	fieldsAt   int
	records    []record                 // of all methods, also those that the model leaves out
	made       []atomic.Pointer[method] // by record
	lastLine   int                      // of its own source, where inlined code has lines beyond it

	fields         model.Lazy[[]*model.Field]
	methods        model.Lazy[[]*model.Method]
	entriesHolding model.Cache[string, *holders]
	borrowed       model.Lazy[[]byte] // the words in the accessors of other classes that it calls
}

// A bootstrap is the method handle and the constant arguments behind an invokedynamic, as pool indexes.
type bootstrap struct {
	handle    int
	arguments []int
}

// Load reads a class file into file, which then has the one class. It keeps data.
func Load(program *model.Program, file *model.File, data []byte) error {
	var header Header
	if err := header.Read(data); err != nil {
		return err
	}
	program.AddFile(file, len(data))
	name := TypeOf(header.Name)
	c := &class{data: data, pool: header.pool, superclass: parseClassName(header.Superclass)}
	c.Class = &model.Class{
		Name: name, SimpleName: name.Unqualified(), Flags: model.Flags(header.flags) &^ model.Synchronized,
		Program: program, File: file, Span: file.Span(0, 1), Extent: file.Span(0, len(data)), Decl: c,
	}
	for _, name := range header.Interfaces {
		c.interfaces = append(c.interfaces, parseClassName(name))
	}
	r := &header.rest
	c.fieldsAt, r.at = r.at, membersEnd(data, r.at)
	c.readMethods(r)
	c.readAttributes(r, header.Name)
	c.claimLambdas()
	file.Classes, file.SourceLine = []*model.Class{c.Class}, c.sourceLine
	return nil
}

func (c *class) readAttributes(r *reader, ownName []byte) {
	for name, content := range c.pool.attributes(r) {
		switch string(name) {
		case "SourceFile":
			c.File.SourceName = path.Base(c.pool.text(content.u2()))
		case "Signature":
			c.signature = c.pool.text(content.u2())
			c.Generic = strings.HasPrefix(c.signature, "<")
		case "InnerClasses":
			c.readInnerClasses(&content, ownName)
		case "EnclosingMethod":
			c.outer = c.pool.class(content.u2())
		case "BootstrapMethods":
			c.readBootstraps(&content)
		case "SourceDebugExtension":
			c.lastLine = lastOwnLine(string(content.data[content.at:]))
		case "Scala", "ScalaSig":
			c.Language = model.Scala
		case "RuntimeVisibleAnnotations":
			if c.pool.mentions("Lkotlin/Metadata;") {
				c.Language = model.Kotlin
			}
		}
	}
	if c.Nesting != model.TopLevel && c.outer == "" { // before Java 5 only the name says
		c.outer = c.Name[:max(0, strings.LastIndexByte(string(c.Name), '$'))]
	}
}

func (c *class) readInnerClasses(r *reader, ownName []byte) {
	for range r.each {
		innerIndex, outerIndex, nameIndex, flags := r.u2(), r.u2(), r.u2(), r.u2()
		inner := c.pool.className(innerIndex)
		if !bytes.Equal(inner, ownName) {
			if bytes.HasPrefix(inner, ownName) && (inner[len(ownName)] == '$' || bytes.HasSuffix(ownName, []byte("$"))) { // as Scala's objects end
				c.nested = append(c.nested, uint16(innerIndex))
			}
			continue
		}
		outer, simpleName := c.pool.class(outerIndex), c.pool.text(nameIndex)
		c.SimpleName, c.Flags = simpleName, model.Flags(flags)
		switch {
		case simpleName == "" || strings.HasPrefix(simpleName, "$anon"): // as Scala names them
			c.Nesting, c.SimpleName = model.Anonymous, ""
		case outer == "":
			c.Nesting = model.Local
		default:
			c.Nesting, c.outer = model.Member, outer
		}
	}
}

func (c *class) readBootstraps(r *reader) {
	for range r.each {
		method := bootstrap{handle: r.u2()}
		for range r.each {
			method.arguments = append(method.arguments, r.u2())
		}
		c.bootstraps = append(c.bootstraps, method)
	}
}

func (c *class) Supertypes() (model.Type, []model.Type) { return c.superclass, c.interfaces }
func (c *class) GenericSignature() string               { return c.signature }
func (c *class) Outer() *model.Class                    { return c.Program.Lookup(c.File, c.outer) }

func (c *class) Nested() []*model.Class {
	var nested []*model.Class
	for _, index := range c.nested {
		if found := c.Lookup(TypeOf(c.pool.className(int(index)))); found != nil {
			nested = append(nested, found)
		}
	}
	return nested
}

package javaparse

import (
	"strings"

	"cllint/model"
)

// A signatureReader reads the generic signatures of class files (JVMS 4.7.9.1). What is malformed reads as unknown.
type signatureReader struct{ text string }

// maxTypeDepth is how deep type arguments are followed.
const maxTypeDepth = 32

func (r *signatureReader) accept(prefix string) bool {
	rest, found := strings.CutPrefix(r.text, prefix)
	r.text = rest
	return found
}

func (r *signatureReader) until(stops string) string {
	end := strings.IndexAny(r.text, stops)
	if end < 0 {
		end = len(r.text)
	}
	before := r.text[:end]
	r.text = r.text[end:]
	return before
}

func (r *signatureReader) typeParameters() []javaType {
	var parameters []javaType
	for more := r.accept("<"); more && r.text != "" && !r.accept(">"); {
		parameters = append(parameters, javaType{name: model.Object, variable: r.until(":")})
		for r.accept(":") {
			if !strings.HasPrefix(r.text, ":") {
				r.next(0)
			}
		}
	}
	return parameters
}

func (r *signatureReader) class() genericClass {
	generic := genericClass{parameters: r.typeParameters()}
	for r.text != "" {
		generic.supertypes = append(generic.supertypes, r.next(0))
	}
	return generic
}

func (r *signatureReader) method() genericMethod {
	r.typeParameters()
	var generic genericMethod
	for r.accept("("); r.text != "" && !r.accept(")"); {
		generic.params = append(generic.params, r.next(0))
	}
	generic.result = r.next(0)
	return generic
}

func (r *signatureReader) next(depth int) javaType {
	switch {
	case depth > maxTypeDepth:
		r.text = ""
		return javaType{}
	case r.accept("*"):
		return plain(model.Object)
	case r.accept("+") || r.accept("-"):
		return r.next(depth + 1)
	case r.accept("["):
		return r.next(depth + 1).array(1)
	case r.accept("T"):
		defer r.accept(";")
		return javaType{name: model.Object, variable: r.until(";")}
	case r.accept("L"):
		t := plain(model.InternalName(r.until("<.;")))
		for r.text != "" && !r.accept(";") {
			if r.accept(".") {
				t = plain(t.name + "$" + model.Type(r.until("<.;")))
			} else if !r.accept("<") {
				r.text = ""
			} else {
				for r.text != "" && !r.accept(">") {
					t.arguments = append(t.arguments, r.next(depth+1))
				}
			}
		}
		return t
	}
	primitive, rest, _ := model.CutDescriptor(r.text)
	r.text = rest
	return plain(primitive)
}

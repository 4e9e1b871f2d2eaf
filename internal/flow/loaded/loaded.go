// Package loaded follows, within one method, a loader and the things that are got from it.
package loaded

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// A Kind says what a value is to the loader.
type Kind uint8

// The kinds, from the most certain tie to the least.
const (
	Loader Kind = iota
	Code        // one of its classes, an instance or member of one, or a collection of those
	Result      // anything else that is got from it or from its code, which may or may not need it
)

// A Use is a use of the loader or of something got from it.
type Use struct {
	origin.Use
	Kind Kind
}

// Uses returns what the method does with a loader and with all that it gets from it, but for strings and numbers.
func Uses(loader *model.Value) []Use {
	type product struct {
		value *model.Value
		kind  Kind
	}
	var uses []Use
	products := []product{{loader, Loader}}
	for i := 0; i < len(products); i++ {
		for _, local := range origin.LocalUses(products[i].value) {
			use := Use{local, products[i].kind}
			if api.IsPlain(use.Type) || use.By.Op == model.Cast {
				continue
			}
			uses = append(uses, use)
			if v, kind := use.yields(); v != nil && !api.IsPlain(v.Type) && !slices.Contains(products, product{v, kind}) {
				products = append(products, product{v, kind})
			}
		}
	}
	return uses
}

// yields returns the value that the use makes depend on the loader, or nil.
func (u Use) yields() (*model.Value, Kind) {
	by := u.By
	switch {
	case by.Op == model.GetElement, by.Op == model.GetField:
		return by, max(u.Kind, Code)
	case by.Op == model.SetElement && by.Args[0] != u.Value:
		return by.Args[0].Uncast(), max(u.Kind, Code)
	case u.IsAdded():
		return by.Args[0].Uncast(), max(u.Kind, Code)
	case by.Op != model.Call && by.Op != model.New:
		return nil, 0
	case u.Kind == Loader && LoadsClass(by), u.Kind == Code && keepsCode(u):
		return by, Code
	}
	return by, Result
}

// IsAdded reports whether the use puts the value in a collection or a map.
func (u Use) IsAdded() bool {
	return !u.IsReceiver() && (u.By.Calls("java.util.Collection", "add", "addAll", "push", "offer", "addFirst", "addLast") ||
		u.By.Calls("java.util.Map", "put", "putIfAbsent"))
}

// LoadsClass reports whether v gets classes from a loader that is among its operands.
func LoadsClass(v *model.Value) bool {
	return v.Calls(model.ClassLoader, "loadClass", "findClass") || api.IsForName(v) || v.Calls("java.util.ServiceLoader", "load")
}

// keepsCode reports whether a call turns loaded code into more of it: a class into an instance, a list into an element.
func keepsCode(u Use) bool {
	by := u.By
	if !u.IsReceiver() {
		return by.Calls(model.JavaClass, "cast") || by.Calls("java.util.Optional", "of", "ofNullable") ||
			by.Calls("java.util.Objects", "requireNonNull") || by.Calls("java.util.Collection", "of", "copyOf")
	}
	return by.Calls(model.JavaClass, "newInstance", "asSubclass", "getConstructor", "getDeclaredConstructor", "getConstructors",
		"getDeclaredConstructors", "getMethod", "getDeclaredMethod") ||
		by.Calls("java.lang.reflect.Constructor", "newInstance") ||
		by.Calls("java.lang.Iterable", "iterator", "findFirst", "get") || by.Calls("java.util.Iterator", "next") ||
		by.Calls("java.util.Optional", "get", "orElse", "orElseThrow")
}

// IsClose reports whether the use closes the loader.
func (u Use) IsClose() bool {
	return u.Kind == Loader && u.IsReceiver() && u.By.Op == model.Call && u.By.Callee.Name == "close"
}

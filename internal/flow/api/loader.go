// Package api recognises the parts of the JDK that the rules about using loaders look for.
// Each test goes by the type of the receiver, never by the name of a method alone.
package api

import (
	"slices"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// The types that several rules speak of.
const (
	URLClassLoader model.Type = "java.net.URLClassLoader"
	URL            model.Type = "java.net.URL"
	URI            model.Type = "java.net.URI"
	File           model.Type = "java.io.File"
	Path           model.Type = "java.nio.file.Path"
	InputStream    model.Type = "java.io.InputStream"
	JarFile        model.Type = "java.util.jar.JarFile"
	Thread         model.Type = "java.lang.Thread"
	Lookup         model.Type = "java.lang.invoke.MethodHandles$Lookup"
	Bytes          model.Type = "byte[]"
)

// IsLoaderResource reports whether v asks a loader for a resource. The name is its only argument.
func IsLoaderResource(v *model.Value) bool {
	return v.Calls(model.ClassLoader, "getResource", "getResourceAsStream", "getResources", "resources", "findResource",
		"findResources", "getSystemResource", "getSystemResourceAsStream", "getSystemResources") && len(v.Arguments()) == 1
}

// IsClassResource reports whether v asks a Class for a resource.
func IsClassResource(v *model.Value) bool {
	return v.Calls(model.JavaClass, "getResource", "getResourceAsStream") && len(v.Arguments()) == 1
}

// IsResource reports whether v asks a loader or a Class for a resource.
func IsResource(v *model.Value) bool { return IsLoaderResource(v) || IsClassResource(v) }

// OpensURL reports whether v opens what a URL points to.
func OpensURL(v *model.Value) bool { return v.Calls(URL, "openStream", "openConnection") }

// IsForName reports whether v calls Class.forName.
func IsForName(v *model.Value) bool { return v.Calls(model.JavaClass, "forName") }

// ClassName returns the name that v asks for or defines a class by, or nil if it is no such call. An overload that
// a loader adds is left out, since it may take names in any form.
func ClassName(v *model.Value) *model.Value {
	if !IsForName(v) && !(v.Calls(model.ClassLoader, "loadClass", "findClass", "findSystemClass", "defineClass") && IsStandard(v)) {
		return nil
	}
	if v.Callee.Name == "findClass" && len(v.Arguments()) == 2 {
		return v.Argument(1)
	}
	if name := ArgumentOfType(v, model.String); name != nil || !IsForName(v) || len(v.Args) == 2 {
		return name
	}
	return v.Argument(0)
}

// IsStandard reports whether a call names a method of the JDK, or an override of one.
func IsStandard(call *model.Value) bool {
	target := call.Target()
	if target == nil {
		owner := call.Class().Lookup(call.Callee.Owner)
		return owner != nil && owner.IsJDK()
	}
	return slices.ContainsFunc(target.Class.Ancestors(), func(class *model.Class) bool {
		return class.IsJDK() && class.Method(target.Name, target.Params()...) != nil
	})
}

// ArgumentOfType returns the first argument of a Call or New whose parameter has the type, or nil.
func ArgumentOfType(v *model.Value, t model.Type) *model.Value {
	if i := slices.Index(v.Callee.Params, t); i >= 0 {
		return v.Argument(i)
	}
	return nil
}

// DefinedBytes returns the array or buffer that v makes a class from, or nil if it is no call of a defineClass.
func DefinedBytes(v *model.Value) *model.Value {
	if !v.Calls(model.ClassLoader, "defineClass") && !v.Calls(Lookup, "defineClass") {
		return nil
	}
	if bytes := ArgumentOfType(v, Bytes); bytes != nil {
		return bytes
	}
	return ArgumentOfType(v, "java.nio.ByteBuffer")
}

// IsSystemLoader reports whether v gets the system loader.
func IsSystemLoader(v *model.Value) bool { return v.Calls(model.ClassLoader, "getSystemClassLoader") }

// IsContextLoader reports whether v gets the context loader of some thread.
func IsContextLoader(v *model.Value) bool { return v.Calls(Thread, "getContextClassLoader") }

// SetsContextLoader reports whether v sets the context loader of some thread.
func SetsContextLoader(v *model.Value) bool {
	return v.Calls(Thread, "setContextClassLoader") && len(v.Args) == 2
}

// IsGetClass reports whether v calls getClass, which every object has and none can override.
func IsGetClass(v *model.Value) bool {
	return v.Op == model.Call && v.Callee.Name == "getClass" && v.Receiver() != nil && len(v.Args) == 1
}

// IsOwnClass reports whether v calls getClass on this.
func IsOwnClass(v *model.Value) bool { return IsGetClass(v) && v.Args[0].Uncast().Op == model.This }

// MakesURLLoader reports whether v makes a URLClassLoader, or an instance of a subclass.
func MakesURLLoader(v *model.Value) bool {
	return v.Creates(URLClassLoader) || v.Calls(URLClassLoader, "newInstance") && v.Callee.Kind == model.StaticCall && IsStandard(v)
}

// IsConstructorCall reports whether v is a this(...) or super(...).
func IsConstructorCall(v *model.Value) bool { return v.Op == model.Call && v.Callee.Kind == model.Init }

// Parents returns the argument that reaches the JDK's constructor as the parent, by each way from a New or a
// constructor call. It returns nil if some way passes none or is not in view.
func Parents(construction *origin.Path) []*origin.Path {
	if owner := construction.Class().Lookup(construction.Callee.Owner); owner != nil && owner.IsJDK() {
		if parent := ArgumentOfType(construction.Value, model.ClassLoader); parent != nil {
			return []*origin.Path{construction.To(parent)}
		}
		return nil
	}
	var parents []*origin.Path
	for _, next := range construction.Enter(IsConstructorCall) {
		found := Parents(next)
		if found == nil {
			return nil
		}
		parents = append(parents, found...)
	}
	return parents
}

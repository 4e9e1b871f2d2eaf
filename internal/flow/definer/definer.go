// Package definer looks at what a loader does apart from its load path: the methods by which its users hand it
// classes to define, and whether it does anything at all.
package definer

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// maxCallers bounds how far a definition is followed back through the loader's own helpers.
const maxCallers = 4

// lineage returns a loader and its superclasses below the JDK.
func lineage(class *model.Class) []*model.Class {
	return slices.DeleteFunc(append([]*model.Class{class}, class.Superclasses()...), (*model.Class).IsJDK)
}

// uses returns the calls and method references of a ClassLoader method in a class's own file or nest.
func uses(class *model.Class, name string) []*model.Value {
	var found []*model.Value
	for _, method := range (model.Trigger{Word: name}).Select(class.Outermost()) {
		for v := range method.Body().Values() {
			if v.Callee != nil && v.Callee.Name == name && v.Class().Subtype(v.Callee.Owner, model.ClassLoader) == model.Yes &&
				(v.Class() == class || v.Callee.Owner == class.Name || !v.Class().IsLoader() && v.Class().Outer() == class) {
				found = append(found, v)
			}
		}
	}
	return found
}

// Defines reports whether a loader or a superclass may call defineClass.
func Defines(class *model.Class) bool { return mayCall(class, "defineClass") }

// DefinesPackages reports whether a loader or a superclass may call definePackage.
func DefinesPackages(class *model.Class) bool { return mayCall(class, "definePackage") }

func mayCall(class *model.Class, name string) bool {
	return slices.ContainsFunc(lineage(class), func(c *model.Class) bool {
		unseen := func(m *model.Method) bool {
			return m.Decl.Mentions(name) && m.Body() == nil || m.Flags.Has(model.Native)
		}
		return len(uses(c, name)) > 0 || slices.ContainsFunc(c.Methods(), unseen)
	})
}

// LooksUp reports whether a loader has any lookup of classes, resources or libraries besides ClassLoader's.
func LooksUp(class *model.Class) bool {
	isLookup := func(m *model.Method) bool {
		name := strings.ToLower(m.Name)
		return name == "loadclass" || name == "findclass" || name == "findlibrary" || strings.Contains(name, "resource")
	}
	return class.Is(api.URLClassLoader) ||
		slices.ContainsFunc(lineage(class), func(c *model.Class) bool { return slices.ContainsFunc(c.Methods(), isLookup) })
}

// HasNullParent reports whether a constructor of the loader makes the bootstrap loader its parent.
func HasNullParent(class *model.Class) bool {
	for _, constructor := range class.Constructors() {
		for v := range constructor.Body().Values() {
			if api.IsConstructorCall(v) && slices.ContainsFunc(api.Parents(origin.Of(v)), func(p *origin.Path) bool { return p.May(isBootstrap) }) {
				return true
			}
		}
	}
	return false
}

func isBootstrap(v *model.Value) bool {
	return v.IsNull() || v.Calls(model.JavaClass, "getClassLoader") && v.Args[0].Op == model.ClassLiteral && v.Args[0].Subject == model.Object
}

// InLoop returns a defineClass that a loader runs in a loop of its own, or nil. A class that it writes byte by byte
// needs no other.
func InLoop(class *model.Class) *model.Value {
	if define := definition(class, repeats); define != nil && !isWrittenByHand(api.DefinedBytes(define)) {
		return define
	}
	return nil
}

func isWrittenByHand(bytes *model.Value) bool {
	return bytes != nil && bytes.Op == model.NewArray && slices.ContainsFunc(bytes.Uses, func(use *model.Value) bool { return use.Op == model.SetElement }) &&
		!slices.ContainsFunc(bytes.Uses, func(use *model.Value) bool { return use.Callee != nil && api.DefinedBytes(use) == nil })
}

// Fetching returns a defineClass of bytes that the loader reads from a file or resource itself, or nil. The author
// knows what one class of a fixed name needs.
func Fetching(class *model.Class) *model.Value {
	define := definition(class, func(v *model.Value) bool { return fetches(v.Method(), maxCallers) })
	isName := func(arg *model.Value) bool { _, isText := arg.Text(); return isText }
	if define != nil && slices.ContainsFunc(define.Args, isName) && len(uses(class, "defineClass")) == 1 {
		return nil
	}
	return define
}

// definition returns a defineClass on this, for which a property holds there or at a call that leads to it.
func definition(class *model.Class, holds func(*model.Value) bool) *model.Value {
	for _, define := range uses(class, "defineClass") {
		if target := define.Target(); (target == nil || target.Class.IsJDK()) && leadsFrom(define, class, holds, maxCallers) {
			return define
		}
	}
	return nil
}

func leadsFrom(v *model.Value, class *model.Class, holds func(*model.Value) bool, depth int) bool {
	// A call on a loader that its caller has made is that caller's business.
	if receiver := v.Receiver(); receiver != nil && receiver.Uncast().Op != model.This && v.Class() == class || depth == 0 {
		return false
	}
	if v.Class() != class && (v.Class().Outer() != class || v.Class().Flags.Has(model.Static)) {
		return false
	}
	return holds(v) || slices.ContainsFunc(origin.RunFrom(v.Method()), func(site *model.Value) bool { return leadsFrom(site, class, holds, depth-1) })
}

// repeats reports whether v is in a loop, or is a function that is run for each element of something.
func repeats(v *model.Value) bool {
	if v.Op == model.Closure {
		return slices.ContainsFunc(origin.LocalUses(v), func(use origin.Use) bool {
			return use.By.Op == model.Call && (use.By.Callee.Name == "forEach" || use.By.Callee.Owner.Package() == "java.util.stream")
		})
	}
	// A search that ends at the first definition comes round again only by a handler.
	return len(v.Block.Succs) > 0 && slices.ContainsFunc(v.Block.Succs, func(next *model.Block) bool {
		return slices.Contains(origin.Onward(next), v.Block)
	})
}

// fetches reports whether a method, or a helper that is static or of its own class, opens a file or resource.
func fetches(method *model.Method, depth int) bool {
	for v := range method.Body().Values() {
		if v.Callee == nil {
			continue
		}
		if opens(v) {
			return true
		}
		helper, _ := origin.Callee(v)
		if depth > 0 && helper != nil && helper != method && (helper.Class == method.Class || helper.IsStatic()) &&
			returnsBytes(helper) && fetches(helper, depth-1) {
			return true
		}
	}
	return false
}

func returnsBytes(method *model.Method) bool {
	result := method.Result()
	return result == api.Bytes || result == "java.nio.ByteBuffer" || method.Class.Subtype(result, api.InputStream) == model.Yes
}

func opens(v *model.Value) bool {
	return v.Creates("java.io.FileInputStream") || v.Creates("java.io.RandomAccessFile") ||
		v.Calls("java.nio.file.Files", "readAllBytes", "newInputStream") || api.OpensURL(v) ||
		v.Calls("java.util.zip.ZipFile", "getInputStream") || api.IsResource(v)
}

// ServesOneRequest reports whether a loader is private, and each instance is asked once and then dropped.
func ServesOneRequest(class *model.Class) bool {
	if !origin.IsHidden(class) {
		return false
	}
	instances := origin.Instances(class)
	return len(instances) > 0 && !slices.ContainsFunc(instances, mayBeAskedAgain)
}

func mayBeAskedAgain(made *model.Value) bool {
	uses := slices.DeleteFunc(origin.LocalUses(made), func(use origin.Use) bool {
		return use.By.Op == model.If || use.IsReceiver() && use.By.Op == model.Call && use.By.Callee.Name == "close"
	})
	if len(uses) != 1 || !uses[0].IsReceiver() {
		return true
	}
	asked := uses[0].By.Block
	return asked != made.Block && asked.Reaches(asked) && !made.Block.Reaches(made.Block)
}

// Refuses reports whether a loader gives out no class of its own. The JVM calls loadClass(String) and a child calls
// loadClass(String, boolean), so one of them must always throw, and the other do no more than pass the request on.
// The JDK's two-argument one counts as that: no class can be defined while the other refuses its superclass.
func Refuses(class *model.Class) bool {
	entries := []*model.Method{class.FindMethod("loadClass", model.String), class.FindMethod("loadClass", model.String, model.Boolean)}
	passesOn := func(v *model.Value) bool {
		if v.Op != model.Call || v.Target() == nil || v.Receiver() == nil || v.Receiver().Op != model.This {
			return false
		}
		return slices.Contains(entries, v.Target()) || v.Target().Class.IsJDK() && v.Target().Is("loadClass", model.String)
	}
	serves := func(v *model.Value) bool { return origin.IsResult(v) && !passesOn(v.Args[0]) }
	throws := false
	for _, entry := range entries {
		if entry != nil && entry.Class.IsJDK() {
			continue
		}
		if entry == nil || entry.Body() == nil || origin.InMethod(entry, serves) {
			return false
		}
		throws = throws || !origin.InMethod(entry, origin.IsResult)
	}
	return throws
}

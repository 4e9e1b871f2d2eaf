package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/model"
)

// loaderFrom plays the JDK's methods that return a loader.
func (w *walker) loaderFrom(v *model.Value, args []value) (loader value, ok bool) {
	if v.Op != model.Call && (v.Op != model.Closure || v.Callee.Kind != model.StaticCall) {
		return value{}, false
	}
	switch name := v.Callee.Name; {
	case name == "getContextClassLoader" && v.Calls(api.Thread):
		if thread := v.Args[0].Uncast(); thread.Calls(api.Thread, "currentThread") {
			return loaderAs(Context), true
		}
	case name == "getClassLoader" && v.Calls(model.JavaClass):
		if args[0].shape == classLiteral && w.class.Program.JDK(args[0].class) != nil {
			return loaderAs(Builtin), true
		}
		if args[0].shape == classLiteral || v.Args[0].Calls(model.Object, "getClass") && v.Args[0].Args[0].Op == model.This {
			return value{shape: otherLoader, role: Host, null: model.No}, true
		}
	case name == "getSystemClassLoader" && len(args) == 0:
		return value{shape: otherLoader, role: Host, null: model.No}, true
	case name == "getPlatformClassLoader" && len(args) == 0:
		return value{shape: otherLoader, role: Builtin, null: model.No}, true
	case name == "getParent" && v.Calls(model.ClassLoader):
		if isSelf(args[0]) {
			return loaderAs(Parent), true
		}
		return loaderAs(Builtin), true
	}
	return value{}, false
}

// roleOf returns what a loader is to this one.
func (w *walker) roleOf(loader value) Role {
	role := w.plainRole(loader, 0)
	if role == Host && w.parentIsHost() {
		return Parent
	}
	return role
}

func (w *walker) plainRole(loader value, depth int) Role {
	switch {
	case loader.null == model.Yes:
		return Builtin
	case loader.shape != stored || isFromName(loader) || depth > maxSettling:
		return loader.role
	}
	var roles []Role
	for _, content := range w.contents(loader) {
		roles = append(roles, w.plainRole(content, depth+1))
	}
	switch {
	case slices.Contains(roles, Parent):
		return Parent
	case slices.Contains(roles, Fresh) && w.class.Program.JDK(loader.field.Type()) == nil:
		return Fresh // the others of that class are copies or successors
	case len(roles) == 0 || slices.Contains(roles, Peer) || slices.Contains(roles, Older):
		if isFixed(loader.field) {
			return Older
		}
		return Peer
	case slices.Contains(roles, Host):
		return Host
	case slices.Contains(roles, Fresh):
		return Fresh
	}
	return Builtin
}

// isFixed reports whether a field holds a loader that was there before this one and is most unlikely to ask back:
// it is a constant, or what a loader that is not public was made with.
func isFixed(field *model.Field) bool {
	return field.Flags.Has(model.Final) &&
		(field.Flags.Has(model.Static) || field.Type() == model.ClassLoader && field.Class.IsLoader() && !field.Class.Flags.Has(model.Public|model.Protected))
}

package concurrency

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// What is here decides whether a fix may let requests for different names run at once.

// hasState reports whether a class, or a superclass outside the JDK, has a field that may need a lock.
func hasState(class *model.Class) bool {
	return hasField(class, func(field *model.Field) bool { return !field.Flags.Has(model.Final) || !isShareable(field) })
}

func hasField(class *model.Class, matches func(*model.Field) bool) bool {
	return slices.ContainsFunc(class.Ancestors(), func(c *model.Class) bool { return !c.IsJDK() && slices.ContainsFunc(c.Fields(), matches) })
}

// isShareable reports whether what a field holds is immutable, or does its own locking.
func isShareable(field *model.Field) bool {
	switch t := field.Type(); t {
	case model.String, model.JavaClass, model.ClassLoader, api.URLClassLoader, api.File, api.Path, api.URL, api.URI,
		"java.security.CodeSource", "java.security.ProtectionDomain", "java.util.regex.Pattern", "java.util.logging.Logger":
		return true
	default:
		return t.IsPrimitive() || strings.HasPrefix(string(t), "java.util.concurrent.")
	}
}

// sharesCollection reports whether the load path changes a collection that is not thread-safe, with no lock of its own.
func sharesCollection(loader *loadpath.Loader) bool {
	if !hasField(loader.Class, func(field *model.Field) bool { return field.Type().Package() == "java.util" }) {
		return false
	}
	entries := []*model.Method{
		loader.Effective("loadClass", model.String), loader.Effective("loadClass", model.String, model.Boolean),
		loader.Effective("findClass", model.String),
	}
	return slices.ContainsFunc(entries, func(entry *model.Method) bool {
		return slices.ContainsFunc(origin.Reach(entry), func(v *model.Value) bool { return changesPlainCollection(v) && !hasOwnLock(v) })
	})
}

func changesPlainCollection(v *model.Value) bool {
	if v.Op != model.Call || v.Receiver() == nil || v.Receiver().Op != model.GetField || v.Receiver().TargetField() == nil {
		return false
	}
	verbs := []string{"put", "add", "remove", "compute", "merge", "clear", "push", "pop", "poll", "offer"}
	return slices.ContainsFunc(verbs, func(verb string) bool { return strings.HasPrefix(v.Callee.Name, verb) }) &&
		slices.ContainsFunc(origin.Stores(v.Receiver().TargetField()), func(store *model.Value) bool {
			return loadpath.IsUnsafeCollection(origin.Stored(store).Type)
		})
}

// hasOwnLock reports whether code is synchronized on a field, which no fix takes away from a registered loader.
func hasOwnLock(v *model.Value) bool {
	lock := lockOf(v.Syntax().Enclosing(model.SynchronizedStatement))
	return lock.Is(model.FieldAccess) || v.Class().FindField(lock.Text()) != nil
}

// lockOf returns the expression that a synchronized statement locks on.
func lockOf(statement *model.Syntax) *model.Syntax { return statement.Child(0).Only() }

package definer

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// KeepsOnlyOlder reports whether all that a loader can reach through its fields is loaders that it was made with. They
// were there before it, and nothing can add to them later.
func KeepsOnlyOlder(class *model.Class) bool {
	kept := 0
	for _, c := range lineage(class) {
		for _, field := range c.Fields() {
			switch {
			case api.IsPlain(field.Type()), field.Flags.Has(model.Static) && field.Flags.Has(model.Final) && !holdsLoaders(field):
			case field.Flags.Has(model.Static) || !holdsLoaders(field) || isReassigned(field) || isLive(field):
				return false
			default:
				kept++
			}
		}
	}
	return kept > 0
}

func holdsLoaders(field *model.Field) bool {
	return slices.ContainsFunc([]model.Type{model.ClassLoader, model.ClassLoader.Array(1), "java.lang.Iterable", "java.lang.ref.Reference"},
		func(t model.Type) bool { return field.Class.Subtype(field.Type(), t) == model.Yes })
}

func isReassigned(field *model.Field) bool {
	return !field.Flags.Has(model.Final|model.Private) ||
		slices.ContainsFunc(origin.Stores(field), func(store *model.Value) bool { return store.Method().Name != model.Constructor })
}

// isLive reports whether a field has a collection or an array that others share, or that is changed after construction.
func isLive(field *model.Field) bool {
	if field.Class.Subtype(field.Type(), model.ClassLoader) == model.Yes {
		return false
	}
	isShared := func(store *model.Value) bool {
		given := origin.Stored(store).Uncast()
		return given.Op == model.Param && !store.Method().Flags.Has(model.Varargs) || given.Op == model.New && len(given.Args) == 0
	}
	changes := func(use origin.Use) bool {
		by := use.By
		return by.Op == model.Return || by.Op == model.SetElement || by.Calls("java.util.Collection", "add", "addAll", "addFirst", "addLast", "set")
	}
	return !field.Flags.Has(model.Private) || slices.ContainsFunc(origin.Stores(field), isShared) ||
		slices.ContainsFunc(origin.Loads(field), func(load *model.Value) bool { return slices.ContainsFunc(origin.LocalUses(load), changes) })
}

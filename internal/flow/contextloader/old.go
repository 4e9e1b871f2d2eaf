package contextloader

import (
	"regexp"
	"slices"
	"sync"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

func isReturned(old *model.Value) bool {
	return slices.ContainsFunc(origin.LocalUses(old), func(use origin.Use) bool { return use.By.Op == model.Return })
}

// isKept reports whether the old loader is kept for later in a field, a collection or an object.
func isKept(old *model.Value) (stored bool) {
	for _, use := range origin.Of(old).Uses() {
		switch by := use.By; {
		case use.IsReceiver() || use.Class().IsLoader() && use.Method().Name == model.Constructor:
		case by.Op == model.SetField:
			stored = stored || by.TargetField() == nil || !by.TargetField().Flags.Has(model.Synthetic)
		case by.Op == model.SetElement:
			stored = stored || !slices.ContainsFunc(by.Args[0].Uses, func(v *model.Value) bool { return v.Callee != nil })
		case by.Op == model.Closure || by.Op == model.New && !by.Creates(model.ClassLoader) && !mayBeLoader(by):
			stored = stored || !slices.ContainsFunc(by.Uses, origin.RunsAction) && (by.Op == model.Closure || outlives(by))
		case by.Op == model.Call && !use.Followed && by.Receiver() != nil && !api.SetsContextLoader(by) && !api.IsLogging(by):
			stored = stored || isContainer(by) || len(by.Uses) == 0
		}
	}
	return stored
}

// returnsMemento reports whether a method returns a new object whose constructor keeps the context loader.
func returnsMemento(method *model.Method) bool {
	return origin.InMethod(method, func(v *model.Value) bool {
		if v.Op != model.New || !isReturned(v) {
			return false
		}
		constructor, _ := origin.Callee(v)
		return constructor != nil && origin.InMethod(constructor, func(read *model.Value) bool { return api.IsContextLoader(read) && isKept(read) })
	})
}

// outlives reports whether an object is returned, stored or passed on.
func outlives(object *model.Value) bool {
	return slices.ContainsFunc(origin.LocalUses(object), func(use origin.Use) bool { return use.By.Op != model.Cast && use.By.Op != model.If })
}

// mayBeLoader reports whether a new object whose class is not in view is used as a context loader.
func mayBeLoader(object *model.Value) bool {
	return slices.ContainsFunc(object.Uses, api.SetsContextLoader)
}

// isNamedOld reports whether a loader comes from a field, a getter or a container whose name says that it was saved earlier.
func isNamedOld(loader *model.Value) bool {
	var name string
	switch loader.Op {
	case model.GetField:
		name = loader.Field.Name
	case model.Call:
		if name = loader.Callee.Name; loader.Receiver() != nil && isContainer(loader) {
			return isNamedOld(loader.Receiver().Uncast())
		}
	}
	return name != "" && savedName().MatchString(name)
}

// savedName matches a whole word of a name, or one that runs into an abbreviation: mOldLoader and oldcl, not previewLoader.
var savedName = sync.OnceValue(func() *regexp.Regexp {
	const words, rest = `(?i:orig|origin|original|old|prev|previous|saved)`, `(?:$|[^a-z]|[a-z]*(?:cl|loader)$)`
	return regexp.MustCompile(`(?:^|[_$])` + words + rest + `|[a-z](?:Orig|Origin|Original|Old|Prev|Previous|Saved)` + rest)
})

// readsLoader reports whether v gets the context loader, itself or through a helper.
func readsLoader(v *model.Value) bool {
	if v.Op != model.Call || v.Type != model.ClassLoader && !origin.RunsAction(v) && !api.IsContextLoader(v) {
		return false
	}
	if origin.RunsAction(v) && isReadByReference(v.Args[0].Uncast()) {
		return true
	}
	return slices.ContainsFunc(origin.Of(v).Find(api.IsContextLoader), func(read *origin.Path) bool {
		return !read.IsThroughField() && (read.Value == v || read.Method() != v.Method())
	})
}

func isReadByReference(action *model.Value) bool {
	return action.Op == model.Closure && action.Callee.Name == "getContextClassLoader"
}

// isSaved reports whether a loader comes out of a field, a ThreadLocal or a collection in which old ones are kept.
func (a *analysis) isSaved(loader *model.Value) bool {
	return origin.Of(loader).May(func(v *model.Value) bool {
		for v.Receiver() != nil && isContainer(v) {
			v = v.Receiver().Uncast()
		}
		return v.Op == model.GetField && v.TargetField() != nil && a.keepsOld(v.TargetField())
	})
}

func isContainer(call *model.Value) bool {
	return call.Calls("java.lang.ThreadLocal") || call.Calls("java.util.Collection") || call.Calls("java.util.Map") ||
		call.Calls("java.util.concurrent.atomic.AtomicReference")
}

// keepsOld reports whether a method that changes the context loader stores the one that it found in the field.
// Otherwise the field holds a loader to install later, on any thread.
func (a *analysis) keepsOld(field *model.Field) bool {
	var kept []*model.Value
	for _, store := range origin.Stores(field) {
		kept = append(kept, origin.Stored(store))
	}
	for _, load := range origin.Loads(field) {
		kept = append(kept, givenTo(load, maxNestedContainers)...)
	}
	return slices.ContainsFunc(kept, a.isOldAtSomeSet)
}

const maxNestedContainers = 2 // as in a stack for each thread

// givenTo returns what its method hands to a container, or to one that it takes out of it.
func givenTo(container *model.Value, depth int) (given []*model.Value) {
	for _, use := range origin.LocalUses(container) {
		if use.IsReceiver() && isContainer(use.By) && depth > 0 {
			given = slices.Concat(given, use.By.Arguments(), givenTo(use.By, depth-1))
		}
	}
	return given
}

// isOldAtSomeSet reports whether a value is the context loader as read by code that goes on to change it.
func (a *analysis) isOldAtSomeSet(v *model.Value) bool {
	return slices.ContainsFunc(origin.Of(v).Find(api.IsContextLoader), func(read *origin.Path) bool {
		return slices.ContainsFunc(read.Methods(), func(m *model.Method) bool {
			return a.relevant[m] || slices.ContainsFunc(origin.Reach(m), a.sets)
		})
	})
}

// sets reports whether v sets a context loader, or calls a method that is known to.
func (a *analysis) sets(v *model.Value) bool {
	return api.SetsContextLoader(v) || a.relevantCallee(v) != nil
}

// mayGiveNull reports whether a call is of a helper that returns the constant null, as one does that has set nothing.
func mayGiveNull(call *model.Value) bool {
	return call.Type == model.ClassLoader && origin.Of(call).May((*model.Value).IsNull)
}

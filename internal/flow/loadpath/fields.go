package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// read returns what a GetField gives for an owner. Only an object that the walk has seen made is looked into at
// once; [walker.known] looks into the others when it matters, since that takes lowering constructors.
func (w *walker) read(owner value, load *model.Value) value {
	field := load.TargetField()
	if field == nil {
		return derived([]value{owner}, partOfName)
	}
	if owner.shape == stored && !field.Class.IsJDK() {
		owner = w.known(owner)
	}
	if owner.shape == object && owner.origin.At != nil {
		content, found := w.initial(owner.origin.At.Target(), append([]value{owner}, owner.parts.values()...), field, 0)
		if found && (isSelf(content) || field.Flags.Has(model.Final) && content.shape != object && content != value{}) {
			return content
		}
	}
	if !isSelf(owner) && w.mayPointBack(owner, field) {
		return theLoader.marked(presumed)
	}
	content := derived([]value{owner}, partOfName)
	content.shape, content.field, content.marks = stored, field, content.marks|owner.marks&held
	if !field.Flags.Has(model.Final) && (owner.shape != object || owner.has(held)) {
		content.marks |= mutable
	}
	if owner.shape == object {
		content.parts = w.listOf(owner)
	}
	return content
}

// mayPointBack reports whether a field of a helper object is best taken for the loader that the helper serves.
func (w *walker) mayPointBack(helper value, field *model.Field) bool {
	if field.Flags.Has(model.Static) || field.Class.IsLoader() || !helper.has(held) && !w.isOwn(field.Class) {
		return false
	}
	class := field.Class.Lookup(field.Type())
	return class != nil && !class.IsJDK() && class.IsLoader() && w.class.Is(class.Name)
}

// known returns the content of a final field where its class's constructors agree on it, and any other value as it is.
func (w *walker) known(v value) value {
	if v.shape != stored || !v.field.Flags.Has(model.Final) || v.field.Class.IsJDK() {
		return v
	}
	contents := w.contents(v)
	if len(contents) == 0 || contents[0].shape == unknown || contents[0].shape == otherLoader {
		return v
	}
	for _, other := range contents[1:] {
		// Each constructor has its own copy of the field's initializer.
		if other.origin = contents[0].origin; other != contents[0] {
			return v
		}
	}
	return contents[0].marked(v.marks & held)
}

// isSureLoader reports whether a value is read from a field that holds a new loader or the system loader from
// construction on, through helpers and privileged actions too.
func (w *walker) isSureLoader(v value) bool {
	if v.shape != stored || !v.field.Flags.Has(model.Final|model.Private) || v.field.Class.IsJDK() || !w.is(v.field.Type(), model.ClassLoader) {
		return false
	}
	isLoader := func(v *model.Value) bool { return v.Op == model.New || api.IsSystemLoader(v) }
	stores := origin.Stores(v.field)
	return len(stores) > 0 && (v.field.Flags.Has(model.Final) || isSetAtOnce(v.field, stores)) &&
		!slices.ContainsFunc(stores, func(store *model.Value) bool { return !origin.Of(origin.Stored(store)).IsAlways(isLoader) })
}

// isSetAtOnce reports whether each constructor of a field's class sets it under no condition.
func isSetAtOnce(field *model.Field, stores []*model.Value) bool {
	return !slices.ContainsFunc(field.Class.Constructors(), func(constructor *model.Method) bool {
		return !slices.ContainsFunc(stores, func(store *model.Value) bool {
			return store.Method() == constructor && len(origin.Conditions(store)) == 0
		})
	})
}

func (w *walker) allKnown(values []value) []value {
	known := make([]value, len(values))
	for i, v := range values {
		known[i] = w.known(v)
	}
	return known
}

// contents returns the values that are assigned to a field, other than null.
func (w *walker) contents(v value) []value {
	key := value{field: v.field, parts: v.parts}
	contents, done := w.fields[key]
	if done {
		return contents
	}
	w.fields[key] = nil // a field may be assigned from itself
	var owner value
	if v.parts != nil {
		owner = v.parts.first
	} else if w.class.Is(v.field.Class.Name) {
		owner = theLoader
	}
	for _, store := range origin.Stores(v.field) {
		for _, source := range sources(origin.Stored(store)) {
			if !source.IsNull() {
				contents = append(contents, w.settle(source, []value{owner}, 0))
			}
		}
	}
	w.fields[key] = contents
	return contents
}

// isAlwaysNew reports whether a field only ever holds objects that are made for it.
func (w *walker) isAlwaysNew(field *model.Field) bool {
	contents := w.contents(value{field: field})
	return len(contents) > 0 && !slices.ContainsFunc(contents, func(v value) bool { return v.shape != object })
}

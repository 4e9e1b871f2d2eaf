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

// sources returns what v may be within its method: it looks through casts, phis and null checks.
func sources(v *model.Value) []*model.Value {
	var found []*model.Value
	for seen := []*model.Value{v}; len(seen) > len(found) && len(seen) < maxSources; {
		v := seen[len(found)]
		found = append(found, v)
		for _, arg := range passedOn(v) {
			if !slices.Contains(seen, arg) {
				seen = append(seen, arg)
			}
		}
	}
	return slices.DeleteFunc(found, func(v *model.Value) bool { return len(passedOn(v)) > 0 })
}

const maxSources = 64

// passedOn returns the operands, one of which is the result of v.
func passedOn(v *model.Value) []*model.Value {
	switch {
	case v.Op == model.Phi || v.Op == model.Cast:
		return v.Args
	case isNullCheck(v):
		return v.Args[:1]
	case v.Calls("java.util.Objects", "requireNonNullElse"):
		return v.Args
	}
	return nil
}

// isNullCheck recognises the functions that return their first argument unless it is null.
func isNullCheck(v *model.Value) bool {
	return v.Op == model.Call && v.Callee.Kind == model.StaticCall && len(v.Args) > 0 &&
		(v.Callee.Name == "requireNonNull" || v.Callee.Name == "checkNotNull")
}

// maxSettling bounds how far the making of a field's content is followed.
const maxSettling = 6

// initial returns what a constructor, given its receiver and arguments, assigns to a field.
func (w *walker) initial(constructor *model.Method, args []value, field *model.Field, depth int) (content value, found bool) {
	if constructor == nil || depth > maxSettling {
		return value{}, false
	}
	for v := range constructor.Body().Values() {
		switch {
		case v.Receiver() == nil || v.Receiver().Op != model.This:
		case v.Op == model.SetField && v.Field.Name == field.Name && v.TargetField() == field:
			assigned := w.settle(origin.Stored(v), args, depth+1)
			if found {
				assigned = join(content, assigned)
			}
			content, found = assigned, true
		case v.Op == model.Call && v.Callee.Kind == model.Init && !found && v.Class().Subtype(v.Callee.Owner, field.Class.Name) == model.Yes:
			content, found = w.initial(v.Target(), w.settleAll(v.Args, args, depth+1), field, depth+1)
		}
	}
	return content, found
}

func (w *walker) settleAll(operands []*model.Value, args []value, depth int) []value {
	values := make([]value, len(operands))
	for i, operand := range operands {
		values[i] = w.settle(operand, args, depth)
	}
	return values
}

// settle works out a value of a method that is not on the load path, given as many of its parameters as are known.
func (w *walker) settle(v *model.Value, args []value, depth int) value {
	w.steps++
	all := sources(v)
	if len(all) != 1 || depth > maxSettling {
		return value{}
	}
	switch v = all[0]; v.Op {
	case model.Const:
		return constantOf(v.Constant)
	case model.ClassLiteral:
		return value{shape: classLiteral, null: model.No, class: v.Subject}
	case model.This, model.Param:
		if v.Index < len(args) && (v.Op == model.This || v.Index > 0) {
			return args[v.Index]
		}
		if w.isParentArgument(v) {
			return loaderAs(Parent)
		}
	case model.NewArray:
		return w.packed(v)
	case model.GetField:
		if v.Field.Static {
			return w.known(w.read(value{marks: held}, v))
		}
		return w.known(w.read(w.settle(v.Args[0], args, depth+1), v))
	case model.Closure:
		return w.evaluate(Site{At: v}, w.settleAll(v.Args, args, depth+1))
	case model.New, model.Call:
		return w.settleCall(v, w.settleAll(v.Args, args, depth+1))
	}
	return value{}
}

func (w *walker) settleCall(v *model.Value, args []value) value {
	if loader, ok := w.loaderFrom(v, args); ok {
		if loader.role == Context {
			return loaderAs(Host) // read before the loader could be the context loader
		}
		return loader
	}
	if constants := w.constantsOf(v, args); constants.shape == anyOf && v.Op == model.Call {
		return constants
	}
	switch {
	case v.Creates(referenceType) && len(args) > 0 && args[0].shape == otherLoader:
		return args[0] // the walk knows a weak reference to a loader by the loader
	case v.Op == model.New:
		return w.instance(Site{At: v}, args)
	case v.Calls("java.util.regex.Pattern", "compile") && len(args) == 1:
		return args[0]
	case v.Calls("java.util.Collections", "newSetFromMap"):
		return args[0]
	}
	return value{}
}

// packed returns an array that is filled with constants where it is made, or else with whatever it depends on.
func (w *walker) packed(array *model.Value) value {
	var elements []value
	for _, element := range origin.Packed(array) {
		if element == nil || element.Op != model.Const {
			return nonNull
		}
		elements = append(elements, constantOf(element.Constant))
	}
	if len(elements) == 0 {
		return nonNull
	}
	return value{shape: anyOf, null: model.No, parts: w.listOf(elements...)}
}

// constantsOf recognises the JDK's ways to make an unchanging collection of constants.
func (w *walker) constantsOf(v *model.Value, args []value) value {
	switch {
	case len(args) == 0 || !isCollector(v):
	case len(args) == 1 && args[0].shape == object && args[0].parts != nil && args[0].origin.At == nil:
		return args[0].parts.first
	case len(args) == 1 && args[0].shape == anyOf:
		return args[0]
	case !slices.ContainsFunc(args, func(arg value) bool { return arg.shape != constant }):
		return value{shape: anyOf, null: model.No, parts: w.listOf(args...)}
	}
	return value{}
}

func isCollector(v *model.Value) bool {
	return v.Calls("java.util.List", "of", "copyOf") || v.Calls("java.util.Set", "of", "copyOf") || v.Calls("java.util.stream.Stream", "of") ||
		v.Calls("java.util.Arrays", "asList", "stream") || v.Calls("java.util.Collections", "unmodifiableList", "unmodifiableSet", "singleton", "singletonList")
}

// instance returns the result of a New.
func (w *walker) instance(at Site, args []value) value {
	made := value{shape: object, null: model.No, class: at.At.Callee.Owner}
	class := at.At.Class().Lookup(made.class)
	switch {
	case class != nil && class.Is(model.Throwable):
		made.shape, made.marks = exception, exact
	case class != nil && class.IsLoader():
		made.shape, made.role = otherLoader, Fresh
	case class != nil && !class.IsJDK():
		made.origin, made.parts = Site{At: at.At}, w.listOf(args...)
	case len(args) == 1 && args[0].shape == anyOf:
		made.parts = w.listOf(args...) // a copy, which counts as constant once it is made unmodifiable
	case !isContent(made.class):
		made.name = derived(args, wholeName).name
	}
	return made
}

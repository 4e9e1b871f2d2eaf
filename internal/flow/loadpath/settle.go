package loadpath

import (
	"slices"
	"strings"

	"cllint/internal/flow/origin"
	"cllint/model"
)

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
	case v.Callee.Kind == model.StaticCall:
		return madeByFactory(v)
	}
	return value{}
}

// madeByFactory returns the result of a static method that does nothing but make an object of a type in java.util.
func madeByFactory(call *model.Value) value {
	if !strings.HasPrefix(string(call.Type), "java.util.") {
		return value{}
	}
	results := origin.Of(call).Sources()
	if len(results) != 1 || results[0].Op != model.New || results[0].IsThroughField() {
		return value{}
	}
	return value{shape: object, null: model.No, class: results[0].Callee.Owner}
}

// packed returns an array that is filled with constants where it is made, or else with whatever it depends on.
func (w *walker) packed(array *model.Value) value {
	var elements []value
	for _, element := range origin.Packed(array) {
		if element.Op != model.Const {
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

const maxSources = 64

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

package origin

import (
	"iter"
	"slices"

	"cllint/internal/lint"
	"cllint/model"
)

// Stores returns the assignments to a field in its own top-level class.
func Stores(field *model.Field) []*model.Value { return slices.Collect(stores(field)) }

func stores(field *model.Field) iter.Seq[*model.Value] {
	if !field.Flags.Has(model.Final) {
		return accesses(field, model.SetField, field.Class.NestMentioning(model.Assigned(field.Name)))
	}
	return accesses(field, model.SetField, initializers(field))
}

// initializers returns the methods that can assign to a final field.
func initializers(field *model.Field) []*model.Method {
	if field.Flags.Has(model.Static) {
		return field.Class.MethodsNamed(model.StaticInitializer)
	}
	return field.Class.Constructors()
}

// Loads returns the reads of a field in its own top-level class.
func Loads(field *model.Field) []*model.Value {
	if field.Flags.Has(model.Synthetic) { // source calls a captured variable by another name
		return slices.Collect(accesses(field, model.GetField, field.Class.Methods()))
	}
	return slices.Collect(accesses(field, model.GetField, field.Class.NestMentioning(field.Name)))
}

// accesses yields those in some methods and their lambdas, lowering each only when it is come to.
func accesses(field *model.Field, op model.Op, methods []*model.Method) iter.Seq[*model.Value] {
	return func(yield func(*model.Value) bool) {
		for _, method := range methods {
			for v := range lint.ValuesOf(method.WithLambdas()) {
				if v.Op == op && v.Field.Name == field.Name && v.TargetField() == field && !yield(v) {
					return
				}
			}
		}
	}
}

// Stored returns the value that a SetField or SetElement writes.
func Stored(store *model.Value) *model.Value { return store.LastArgument() }

// settled returns the assignments that give a field its value, if it is final or only one assigns more than null.
func settled(field *model.Field) []*model.Value {
	if field == nil || field.Class.IsJDK() {
		return nil
	}
	if field.Flags.Has(model.Final) {
		return Stores(field)
	}
	var alike []*model.Value
	for store := range stores(field) {
		switch {
		case Stored(store).IsNull():
		// Each constructor has its own copy of a field's initializer.
		case len(alike) == 0, store.Method().Name == model.Constructor && Same(Stored(store), Stored(alike[0])):
			alike = append(alike, store)
		default:
			return nil
		}
	}
	return alike
}

// IsEnumConstant reports whether v reads one of an enum's constants.
func IsEnumConstant(v *model.Value) bool {
	return v.Op == model.GetField && v.Field.Static && v.TargetField() != nil && v.TargetField().Flags.Has(model.Enum)
}

package origin

import (
	"slices"

	"cllint/model"
)

// Stores returns the assignments to a field in its own top-level class.
func Stores(field *model.Field) []*model.Value {
	if !field.Flags.Has(model.Final) {
		return accesses(field, model.SetField, mentioning(field.Class, model.Assigned(field.Name)))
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
		var all []*model.Method
		for _, method := range field.Class.Methods() {
			all = append(all, method.WithLambdas()...)
		}
		return accesses(field, model.GetField, all)
	}
	return accesses(field, model.GetField, mentioning(field.Class, field.Name))
}

func accesses(field *model.Field, op model.Op, methods []*model.Method) []*model.Value {
	var found []*model.Value
	for _, method := range methods {
		for v := range method.Body().Values() {
			if v.Op == op && v.Field.Name == field.Name && v.TargetField() == field {
				found = append(found, v)
			}
		}
	}
	return found
}

// Stored returns the value that a SetField or SetElement writes.
func Stored(store *model.Value) *model.Value { return store.LastArgument() }

// settled returns the assignments that give a field its value, if it is final or only one assigns more than null.
func settled(field *model.Field) []*model.Value {
	if field == nil || field.Class.IsJDK() {
		return nil
	}
	stores := Stores(field)
	if field.Flags.Has(model.Final) {
		return stores
	}
	stores = slices.DeleteFunc(stores, func(store *model.Value) bool { return Stored(store).IsNull() })
	// Each constructor has its own copy of a field's initializer.
	differs := func(store *model.Value) bool {
		return store != stores[0] && (store.Method().Name != model.Constructor || !Same(Stored(store), Stored(stores[0])))
	}
	if slices.ContainsFunc(stores, differs) {
		return nil
	}
	return stores
}

// IsEnumConstant reports whether v reads one of an enum's constants.
func IsEnumConstant(v *model.Value) bool {
	return v.Op == model.GetField && v.Field.Static && v.TargetField() != nil && v.TargetField().Flags.Has(model.Enum)
}

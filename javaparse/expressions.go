package javaparse

import (
	"slices"
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// expression lowers an expression. The expected type, if known, gives lambdas and array initializers theirs.
func (l *lowering) expression(n syntax.Node, expected javaType) operand {
	if !l.visit() {
		return l.opaque(javaType{})
	}
	switch n.Kind() {
	case "parenthesized_expression":
		return l.expression(n.First(), expected)
	case "identifier", "field_access", "array_access":
		return l.load(l.place(n))
	case "method_invocation":
		return l.invocation(n, expected)
	case "object_creation_expression":
		return l.creation(n)
	case "array_creation_expression":
		return l.arrayCreation(n)
	case "array_initializer":
		return l.arrayInitializer(n, expected)
	case "lambda_expression":
		closure, _ := l.lambda(n, expected)
		return closure
	case "method_reference":
		closure, _ := l.methodReference(n, expected)
		return closure
	case "assignment_expression":
		return l.assignment(n)
	case "update_expression":
		return l.update(n)
	case "binary_expression":
		return l.binary(n)
	case "unary_expression":
		return l.unary(n)
	case "instanceof_expression":
		return l.instanceOf(n)
	case "ternary_expression":
		return l.ternary(n, expected)
	case "switch_expression":
		return l.switchOver(n, &expected)
	case "cast_expression":
		return l.cast(n)
	}
	return l.leaf(n)
}

func (l *lowering) leaf(n syntax.Node) operand {
	if !n.Exists() {
		l.unexpected(n)
		return l.opaque(javaType{})
	}
	l.at(n)
	switch n.Kind() {
	case "this":
		return l.self()
	case "null_literal":
		return l.constant(nullType, model.Constant{})
	case "class_literal":
		subject := l.typeOf(n)
		class := javaType{name: model.JavaClass, arguments: []javaType{plain(subject.name.Boxed())}}
		if subject.name.IsPrimitive() { // int.class is Integer.TYPE
			return l.emit(class, model.Value{Op: model.GetField, Field: &model.FieldRef{Owner: subject.name.Boxed(), Name: "TYPE", Static: true}})
		}
		return l.emit(class, model.Value{Op: model.ClassLiteral, Subject: subject.name})
	case "decimal_floating_point_literal", "hex_floating_point_literal":
		if strings.HasSuffix(strings.ToLower(l.text(n)), "f") {
			return l.opaque(plain(model.Float))
		}
		return l.opaque(plain(model.Double))
	}
	t, constant, ok := literalValue(l.text(n))
	if !ok {
		l.unexpected(n)
	}
	return l.constant(t, constant)
}

func (l *lowering) cast(n syntax.Node) operand {
	t := l.typeOf(n.Field("type"))
	value := l.expression(n.Field("value"), t)
	l.at(n)
	return l.castTo(t, value)
}

// castTo adds a cast where a compiler would: where the value's type does not already prove it.
func (l *lowering) castTo(t javaType, value operand) operand {
	if n, isInteger := value.value.Int(); isInteger && holdsConstants(t.name) && t.name != model.String {
		return l.constant(t.name, model.IntOf(narrowed(n, t.name)))
	}
	if t.name.IsPrimitive() || value.t.name.IsPrimitive() || l.class.Subtype(value.t.name, t.name) == model.Yes {
		return operand{value.value, t}
	}
	return l.emit(t, model.Value{Op: model.Cast, Subject: t.name, Args: []*model.Value{value.value}})
}

func narrowed(n int64, to model.Type) int64 {
	switch to {
	case model.Byte:
		return int64(int8(n))
	case model.Short:
		return int64(int16(n))
	case model.Char:
		return int64(uint16(n))
	case model.Int:
		return int64(int32(n))
	}
	return n
}

func (l *lowering) arrayCreation(n syntax.Node) operand {
	t := l.typeOf(n.Field("type"))
	if initializer := n.Field("value"); initializer.Exists() {
		array := l.arrayInitializer(initializer, t)
		array.value.Span = l.unit.span(extentOf(n))
		return array
	}
	var lengths []*model.Value
	for child := range n.Children() {
		if child.Kind() == "dimensions_expr" {
			lengths, t = append(lengths, l.expression(child.First(), javaType{}).value), t.array(1)
		} else if child.Kind() == "dimensions" {
			t = t.array(l.dimensionsOf(child))
		}
	}
	l.at(n)
	return l.emit(t, model.Value{Op: model.NewArray, Args: lengths})
}

func (l *lowering) dimensionsOf(n syntax.Node) int {
	if !n.Exists() {
		return 0
	}
	return l.unit.lexerAt(n.Start()).dimensions()
}

func (l *lowering) arrayInitializer(n syntax.Node, t javaType) operand {
	elements := slices.Collect(n.Children())
	l.at(n)
	return l.filledArray(t, len(elements), func(i int) *model.Value { return l.expression(elements[i], t.element()).value })
}

func (l *lowering) filledArray(t javaType, length int, element func(i int) *model.Value) operand {
	array := l.emit(t, model.Value{Op: model.NewArray, Args: []*model.Value{l.int(length)}})
	for i := range length {
		value := element(i)
		l.Emit(model.Value{Op: model.SetElement, Args: []*model.Value{array.value, l.int(i), value}})
	}
	return array
}

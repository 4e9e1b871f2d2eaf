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

// operatorBetween returns the operator that stands between two offsets.
func (l *lowering) operatorBetween(start, end int) string {
	tokens := lexer{code: l.unit.code[:end], end: start}
	tokens.next()
	first := tokens.start
	for tokens.kind == punctuation && tokens.symbol != '@' {
		tokens.next()
	}
	return l.unit.text(extent{min(first, tokens.previous), tokens.previous})
}

func (l *lowering) operatorOf(n syntax.Node) string {
	if n.Kind() == "unary_expression" {
		return l.operatorBetween(n.Start(), n.First().Start())
	}
	return l.operatorBetween(n.First().End(), n.Last().Start())
}

func isComparison(operator string) bool {
	return operator == "==" || operator == "!=" || operator == "<" || operator == "<=" || operator == ">" || operator == ">="
}

func (l *lowering) binary(n syntax.Node) operand {
	operator := l.operatorOf(n)
	switch {
	case operator == "&&" || operator == "||" || isComparison(operator):
		return l.truthOf(n)
	case operator == "+":
		return l.sum(n)
	}
	left, right := l.expression(n.First(), javaType{}), l.expression(n.Last(), javaType{})
	l.at(n)
	return l.arithmetic(left, operator, right)
}

// sum lowers a chain of +, which is numbers up to its first string and one concatenation from there on.
func (l *lowering) sum(n syntax.Node) operand {
	var terms []syntax.Node
	first := n
	for ; first.Kind() == "binary_expression" && l.operatorOf(first) == "+"; first = first.First() {
		terms = append(terms, first.Last())
	}
	parts := []operand{l.expression(first, javaType{})}
	for _, term := range slices.Backward(terms) {
		next := l.expression(term, javaType{})
		if l.at(n); len(parts) == 1 && parts[0].t.name != model.String && next.t.name != model.String {
			parts[0] = l.arithmetic(parts[0], "+", next)
		} else {
			parts = append(parts, next)
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return l.concat(parts...)
}

func (l *lowering) concat(parts ...operand) operand {
	values, types := make([]*model.Value, len(parts)), make([]model.Type, len(parts))
	for i, part := range parts {
		values[i], types[i] = part.value, part.t.name
	}
	return operand{l.Concat(values, types), plain(model.String)}
}

func (l *lowering) arithmetic(left operand, operator string, right operand) operand {
	if operator == "+" && (left.t.name == model.String || right.t.name == model.String) {
		return l.concat(left, right)
	}
	t := promoted(left.t.name, right.t.name)
	if strings.Contains(operator, "<") || strings.Contains(operator, ">") {
		t = promoted(left.t.name, model.Int)
	}
	return l.emit(plain(t), model.Value{Op: model.Arithmetic, Operator: model.Operator(operator), Args: []*model.Value{left.value, right.value}})
}

// promoted returns the type that arithmetic on two types is done in.
func promoted(a, b model.Type) model.Type {
	a, b = a.Unboxed(), b.Unboxed()
	if !a.IsPrimitive() || !b.IsPrimitive() {
		return ""
	}
	for _, wide := range [...]model.Type{model.Boolean, model.Double, model.Float, model.Long} {
		if a == wide || b == wide {
			return wide
		}
	}
	return model.Int
}

func (l *lowering) unary(n syntax.Node) operand {
	operator := l.operatorOf(n)
	if operator == "!" {
		return l.truthOf(n)
	}
	value := l.expression(n.First(), javaType{})
	switch l.at(n); operator {
	case "-":
		return l.arithmetic(l.constant(model.Int, model.IntOf(0)), "-", value)
	case "~":
		return l.arithmetic(value, "^", l.constant(model.Int, model.IntOf(-1)))
	}
	return value
}

func (l *lowering) assignment(n syntax.Node) operand {
	target := l.place(n.First())
	var value operand
	if operator := strings.TrimSuffix(l.operatorOf(n), "="); operator == "" {
		value = l.expression(n.Last(), target.t)
	} else {
		old, change := l.load(target), l.expression(n.Last(), javaType{})
		l.at(n)
		value = l.arithmetic(old, operator, change)
	}
	l.at(n)
	l.store(target, value.value)
	return operand{value.value, target.t}
}

func (l *lowering) update(n syntax.Node) operand {
	target := l.place(n.First())
	isPrefix := n.Start() < n.First().Start()
	sign := l.unit.code[n.End()-1 : n.End()]
	if isPrefix {
		sign = l.unit.code[n.Start() : n.Start()+1]
	}
	l.at(n)
	old := l.load(target)
	updated := l.arithmetic(old, string(sign), l.constant(model.Int, model.IntOf(1)))
	if l.store(target, updated.value); isPrefix {
		return operand{updated.value, target.t}
	}
	return old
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
		return l.constant(t.name, model.IntOf(n))
	}
	if t.name.IsPrimitive() || value.t.name.IsPrimitive() || l.class.Subtype(value.t.name, t.name) == model.Yes {
		return operand{value.value, t}
	}
	return l.emit(t, model.Value{Op: model.Cast, Subject: t.name, Args: []*model.Value{value.value}})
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

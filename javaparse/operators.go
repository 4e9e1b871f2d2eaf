package javaparse

import (
	"slices"
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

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
	x, knownX := left.value.Int()
	y, knownY := right.value.Int()
	// The builder folds too, but only at the end, which is too late for a cast around this.
	if n, ok := model.Operator(operator).Apply(t, x, y); ok && knownX && knownY {
		return l.constant(t, model.IntOf(n))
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

func isNarrow(t model.Type) bool { return t == model.Byte || t == model.Short || t == model.Char }

func (l *lowering) unary(n syntax.Node) operand {
	operator := l.operatorOf(n)
	if operator == "!" {
		return l.truthOf(n)
	}
	value := l.expression(n.First(), javaType{})
	switch l.at(n); operator {
	case "+":
		if t := value.t.name.Unboxed(); isNarrow(t) { // it becomes an int
			return l.arithmetic(l.constant(model.Int, model.IntOf(0)), "+", value)
		}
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

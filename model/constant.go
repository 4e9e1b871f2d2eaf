package model

import (
	"cmp"
	"strconv"
)

// A ConstantKind tells the constants apart. Floating-point numbers are [Opaque], since no rule needs their values.
type ConstantKind uint8

// The kinds of constant.
const (
	NullConstant ConstantKind = iota
	IntConstant               // booleans, characters and integers of every width
	StringConstant
)

// A Constant is null, an integer or a string. Constants can be compared with ==.
type Constant struct {
	Kind ConstantKind
	Int  int64
	Text string
}

// IntOf returns the constant for an integer.
func IntOf(n int64) Constant { return Constant{Kind: IntConstant, Int: n} }

// BoolOf returns the constant for a boolean.
func BoolOf(b bool) Constant {
	if b {
		return IntOf(1)
	}
	return IntOf(0)
}

// StringOf returns the constant for a string.
func StringOf(text string) Constant { return Constant{Kind: StringConstant, Text: text} }

// Format returns what a constant of the given type adds to a string.
func (c Constant) Format(t Type) string {
	switch {
	case c.Kind == NullConstant:
		return "null"
	case c.Kind == StringConstant:
		return c.Text
	case t == Char:
		return string(rune(c.Int))
	case t == Boolean:
		return strconv.FormatBool(c.Int != 0)
	}
	return strconv.FormatInt(c.Int, 10)
}

// Compare answers whether the comparison holds between two constants.
func (o Operator) Compare(x, y Constant) Answer {
	order := cmp.Compare(x.Int, y.Int)
	if x.Kind != IntConstant || y.Kind != IntConstant {
		if o != Equal && o != NotEqual || x.Kind == StringConstant && y.Kind == StringConstant {
			return Unknown
		}
		order = cmp.Compare(x.Kind, y.Kind)
	}
	if order == 0 && (o == Equal || o == LessOrEqual || o == GreaterOrEqual) ||
		order < 0 && (o == NotEqual || o == LessOrEqual || o == Less) ||
		order > 0 && (o == NotEqual || o == GreaterOrEqual || o == Greater) {
		return Yes
	}
	return No
}

// OfEqual answers whether the comparison holds between a value and itself.
func (o Operator) OfEqual() Answer { return o.Compare(IntOf(0), IntOf(0)) }

// OfDistinct answers whether the comparison holds between references to different objects.
func (o Operator) OfDistinct() Answer { return o.Compare(IntOf(0), IntOf(1)) }

// Apply does integer arithmetic as Java does it for the given result type.
func (o Operator) Apply(result Type, x, y int64) (n int64, ok bool) {
	shift, unsigned := uint(y&31), uint64(uint32(x))
	if result == Long {
		shift, unsigned = uint(y&63), uint64(x)
	}
	switch {
	case result == Float || result == Double || result == "":
		return 0, false
	case o == "+":
		n = x + y
	case o == "-":
		n = x - y
	case o == "*":
		n = x * y
	case o == "/" && y != 0:
		n = x / y
	case o == "%" && y != 0:
		n = x % y
	case o == "&":
		n = x & y
	case o == "|":
		n = x | y
	case o == "^":
		n = x ^ y
	case o == "<<":
		n = x << shift
	case o == ">>":
		n = x >> shift
	case o == ">>>":
		n = int64(unsigned >> shift)
	default:
		return 0, false
	}
	if result != Long {
		n = int64(int32(n))
	}
	return n, true
}

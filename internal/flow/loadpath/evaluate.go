package loadpath

import (
	"slices"
	"strings"

	"cllint/model"
)

// evaluate works out an instruction that has no effect.
func (w *walker) evaluate(at Site, args []value) value {
	switch v := at.At; v.Op {
	case model.Closure:
		return value{shape: closure, null: model.No, origin: at, parts: w.listOf(args...)}
	case model.NewArray:
		return w.packed(v)
	case model.InstanceOf:
		return w.instanceOf(args[0], v.Subject)
	case model.Concat:
		return concatenate(v, args)
	case model.GetElement:
		if args[0].has(withContext) && v.Args[1].Op != model.Const {
			return loaderAs(Context)
		}
		if array := w.known(args[0]); array.shape == anyOf {
			return array
		}
	case model.Length:
		return value{marks: absence}
	case model.Arithmetic:
		x, knownX := args[0].integer()
		y, knownY := args[1].integer()
		isLogic := v.Operator == "&" || v.Operator == "|" || v.Operator == "^"
		if n, ok := v.Operator.Apply(model.Int, x, y); ok && knownX && knownY && (isLogic || countsFewRounds(v, n)) {
			return constantOf(model.IntOf(n))
		}
	}
	return derived(args, partOfName)
}

// countsFewRounds reports whether n is a step of a loop that has a small constant bound. No other counter is worked
// out, or its loop would never settle.
func countsFewRounds(step *model.Value, n int64) bool {
	const most = 8
	return -1 <= n && n <= most && slices.ContainsFunc(step.Args[0].Uses, func(use *model.Value) bool {
		if use.Op != model.If {
			return false
		}
		bound, isConstant := use.Args[1].Int()
		return isConstant && bound < most
	})
}

// derived returns a value that is made from others in an unknown way, and keeps at most so much of the name.
func derived(args []value, most dependence) value {
	var result value
	for _, arg := range args {
		result.name = max(result.name, min(arg.name, most))
		if arg.carries(isFromName) {
			result.name = max(result.name, partOfName)
		}
		result.marks |= arg.marks & (guard | claim)
	}
	return result
}

func (w *walker) instanceOf(x value, class model.Type) value {
	switch {
	case x.null == model.Yes:
		return boolean(false)
	case x.role == Context:
		return value{role: Context}
	case x.shape == self && w.class.Is(class), x.class != "" && x.shape != classLiteral && w.is(x.class, class):
		return boolean(true)
	case (x.shape == object || x.has(exact)) && w.class.Subtype(x.class, class) == model.No:
		return boolean(false)
	}
	return derived([]value{x}, partOfName)
}

func concatenate(v *model.Value, args []value) value {
	result := derived(args, wholeName)
	result.null = model.No
	var text strings.Builder
	for i, arg := range args {
		// A string that grows in a loop is not worked out.
		if arg.shape != constant || v.Args[i].Op == model.Phi || !isFromName(result) {
			return result
		}
		text.WriteString(arg.constant.Format(v.Args[i].Type))
	}
	result.shape, result.constant = constant, model.StringOf(text.String())
	return result
}

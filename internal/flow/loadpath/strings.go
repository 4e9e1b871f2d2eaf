package loadpath

import (
	"regexp"
	"strings"

	"cllint/model"
)

// stringCall plays a method of String, or a function that takes the string first.
func (w *walker) stringCall(c *call, method string) value {
	args := w.allKnown(c.args)
	result := derived(args, partOfName)
	switch method {
	case "intern", "toString", "valueOf":
		return args[0]

	case "length", "isEmpty":
		switch {
		case !isFromName(args[0]):
			result.marks |= absence
		case isWholeName(args[0]) && method == "isEmpty":
			return boolean(false)
		case isWholeName(args[0]):
			result.marks |= positive
		}
	case "replace", "replaceAll", "concat", "trim", "format", "formatted", "join", "toLowerCase":
		result = derived(args, wholeName)
	case "equals":
		if c.passes(isWholeName) {
			result.marks |= presence
		}
	}
	if c.Type == model.String {
		result.null = model.No
	}
	if folded, ok := foldAll(method, args); ok {
		result.shape, result.null, result.constant = constant, model.No, folded
	} else if len(args) == 2 {
		result.test = w.comparison(method, args[0], args[1])
	}
	return result
}

// foldAll is fold where an operand may be any of several constants, if they all give one result.
func foldAll(method string, args []value) (result model.Constant, ok bool) {
	operands := make([]model.Constant, len(args))
	for i, arg := range args {
		if arg.shape == anyOf {
			for n, choice := range arg.parts.values() {
				chosen := append(append(args[:i:i], choice), args[i+1:]...)
				one, ok := foldAll(method, chosen)
				if !ok || n > 0 && one != result {
					return result, false
				}
				result = one
			}
			return result, true
		}
		if operands[i] = arg.constant; arg.shape != constant {
			return result, false
		}
	}
	return fold(method, operands)
}

// fold works out a method of String on constants.
func fold(method string, args []model.Constant) (result model.Constant, ok bool) {
	s := args[0].Text
	switch {
	case args[0].Kind != model.StringConstant || strings.ContainsFunc(s, func(r rune) bool { return r > '~' }):
	case len(args) == 1 && method == "length":
		return model.IntOf(int64(len(s))), true
	case len(args) == 1 && method == "isEmpty":
		return model.BoolOf(s == ""), true
	case len(args) == 1 && method == "hashCode":
		var hash int32
		for _, c := range s {
			hash = 31*hash + c
		}
		return model.IntOf(int64(hash)), true
	case len(args) == 2 && method == "charAt" && 0 <= args[1].Int && args[1].Int < int64(len(s)):
		return model.IntOf(int64(s[args[1].Int])), true
	case len(args) == 2 && method == "substring":
		return fold(method, append(args, model.IntOf(int64(len(s)))))
	case len(args) == 2:
		return foldSearch(method, s, args[1].Format(model.Char))
	case len(args) == 3 && method == "replace" && args[1].Kind == model.IntConstant:
		return model.StringOf(strings.ReplaceAll(s, args[1].Format(model.Char), args[2].Format(model.Char))), true
	case len(args) == 3 && method == "substring" && 0 <= args[1].Int && args[1].Int <= args[2].Int && args[2].Int <= int64(len(s)):
		return model.StringOf(s[args[1].Int:args[2].Int]), true
	}
	return result, false
}

func foldSearch(method, s, other string) (result model.Constant, ok bool) {
	switch method {
	case "startsWith":
		return model.BoolOf(strings.HasPrefix(s, other)), true
	case "endsWith":
		return model.BoolOf(strings.HasSuffix(s, other)), true
	case "contains":
		return model.BoolOf(strings.Contains(s, other)), true
	case "equals":
		return model.BoolOf(s == other), true
	case "equalsIgnoreCase":
		return model.BoolOf(strings.EqualFold(s, other)), true
	case "indexOf":
		return model.IntOf(int64(strings.Index(s, other))), true
	case "lastIndexOf":
		return model.IntOf(int64(strings.LastIndex(s, other))), true
	case "matches":
		matches, err := regexp.MatchString("^(?:"+other+")$", s)
		return model.BoolOf(matches), err == nil
	}
	return result, false
}

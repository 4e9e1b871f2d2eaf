package origin

import (
	"slices"
	"strings"

	"cllint/model"
)

// callTexts returns the strings that a call of the JDK's string methods makes, or nil for any other call.
func (p *Path) callTexts() []Text {
	switch args := p.Args; {
	case p.Calls(model.String, "valueOf") && len(args) == 1:
		return p.printed(p.Value)
	case p.Calls(model.String, "concat"), p.Calls(model.String, "trim", "strip") && len(args) == 1:
		return p.joined(args)
	case p.Calls(model.String, "format", "formatted") && len(args) == 2:
		return p.formatted()
	case p.Calls(model.String, "join") && len(args) == 2 && len(Packed(args[1])) > 0:
		var operands []*model.Value
		for _, element := range Packed(args[1]) {
			operands = append(operands, args[0], element)
		}
		return p.joined(operands[1:])
	case p.Calls(model.String, "replace") && len(args) == 3:
		return p.replaced()
	case p.Callee.Name == "toString" && len(args) == 1 && model.IsStringBuilder(args[0].Type):
		return p.built()
	}
	return nil
}

// Packed returns the elements of an array that is filled where it is made, as variable arguments are, or nil.
func Packed(array *model.Value) []*model.Value {
	if array = array.Uncast(); array.Op != model.NewArray {
		return nil
	}
	var elements []*model.Value
	for _, use := range array.Uses {
		if use.Op != model.SetElement || use.Args[0] != array {
			continue
		}
		if index, isConstant := use.Args[1].Int(); !isConstant || index != int64(len(elements)) {
			return nil
		}
		elements = append(elements, Stored(use))
	}
	return elements
}

// formatted follows a format as far as it has only plain %s and %d.
func (p *Path) formatted() []Text {
	pattern := p.To(p.Args[0]).Texts()
	format, isConstant := pattern[0].Constant()
	if !isConstant || len(pattern) > 1 {
		return nil
	}
	texts, operands := []Text{known("", p)}, Packed(p.Args[1])
	for {
		literal, rest, found := strings.Cut(format, "%")
		texts = product(texts, []Text{known(literal, pattern[0].Parts[0].From)})
		if !found {
			return texts
		}
		if len(operands) == 0 || !strings.HasPrefix(rest, "s") && !strings.HasPrefix(rest, "d") {
			return product(texts, []Text{unknown(p)})
		}
		texts, operands, format = product(texts, p.To(operands[0]).Texts()), operands[1:], rest[1:]
	}
}

// Literal returns the operand of a call such as replace, which is a constant string or character.
func Literal(v *model.Value) (text string, ok bool) {
	if n, isInt := v.Int(); isInt {
		return string(rune(n)), true
	}
	return v.Uncast().Text()
}

// replaced applies a replacement of constants to the known parts. The others become the call itself.
func (p *Path) replaced() []Text {
	old, knowsOld := Literal(p.Args[1])
	replacement, knowsNew := Literal(p.Args[2])
	if !knowsOld || !knowsNew || len(old) != 1 && replacement != "" || len(replacement) > 1 {
		return nil
	}
	texts := p.To(p.Args[0]).Texts()
	for i, text := range texts {
		texts[i] = known("", p)
		for _, part := range text.Parts {
			piece := unknown(p)
			if part.Known {
				piece = known(strings.ReplaceAll(part.Text, old, replacement), part.From)
			}
			texts[i] = texts[i].plus(piece)
		}
	}
	return texts
}

// BuilderOf returns the builder that a chain of appends starts with.
func BuilderOf(link *model.Value) *model.Value {
	for link.Op == model.Call && link.Callee.Name == "append" && link.Receiver() != nil {
		link = link.Args[0]
	}
	return link
}

// built follows a builder that its method only appends to. An append that may not run, or may run again, is unknown.
func (p *Path) built() []Text {
	builder := BuilderOf(p.Args[0])
	appends, only := appendsTo(builder)
	if builder.Op != model.New || !only {
		return nil
	}
	texts := []Text{known("", p)}
	if len(builder.Args) == 1 && !builder.Callee.Params[0].IsPrimitive() {
		texts = p.joined(builder.Args)
	}
	for _, call := range appends {
		switch {
		case !Precedes(call, p.Value):
		case !call.Dominates(p.Value) || len(call.Args) != 2 || Leads(call, call, []*model.Value{builder}):
			texts = product(texts, []Text{unknown(p)})
		default:
			texts = product(texts, p.printed(call))
		}
	}
	return texts
}

// printed returns the texts of the one argument of append or valueOf. Only the parameter's type tells a class file's
// character from a number.
func (p *Path) printed(call *model.Value) []Text {
	argument := p.To(call.Argument(0))
	if argument.Op == model.Const && call.Callee.Params[0] == model.Char {
		return []Text{known(argument.Constant.Format(model.Char), argument)}
	}
	return argument.Texts()
}

// appendsTo returns the appends to a builder in order, and whether nothing else can change it.
func appendsTo(builder *model.Value) (appends []*model.Value, only bool) {
	for links := []*model.Value{builder}; len(links) > 0; links = links[1:] {
		for _, use := range links[0].Uses {
			switch {
			case use.Op != model.Call || use.Receiver() != links[0]:
				return nil, false
			case use.Callee.Name == "append":
				appends, links = append(appends, use), append(links, use)
			case use.Callee.Name != "toString" && use.Callee.Name != "length":
				return nil, false
			}
		}
	}
	slices.SortFunc(appends, func(a, b *model.Value) int { return a.ID - b.ID })
	return appends, true
}

package origin

import (
	"slices"
	"strings"

	"cllint/model"
)

const (
	maxTexts = 16 // alternatives for one string
	maxParts = 64
)

// A Text is one string that a value may be, as far as it is known.
type Text struct{ Parts []Part }

// A Part is a piece of a [Text]. No two known parts are adjacent.
type Part struct {
	Known bool
	Text  string
	From  *Path // the constant that the part starts with, or the value that is not known
}

// Constant returns the text if all of it is known.
func (t Text) Constant() (text string, ok bool) {
	return t.Prefix(), len(t.Parts) == 1 && t.Parts[0].Known
}

// Prefix returns what the text is known to start with.
func (t Text) Prefix() string { return t.Parts[0].Text }

// Suffix returns what the text is known to end with.
func (t Text) Suffix() string { return t.Parts[len(t.Parts)-1].Text }

// Holding returns the first known part that holds the substring, or nil.
func (t Text) Holding(substring string) *Part {
	for i, part := range t.Parts {
		if strings.Contains(part.Text, substring) {
			return &t.Parts[i]
		}
	}
	return nil
}

// String returns the text for a message, with "…" for what is not known.
func (t Text) String() string {
	var text strings.Builder
	for _, part := range t.Parts {
		if part.Known {
			text.WriteString(part.Text)
		} else if !strings.HasSuffix(text.String(), "…") {
			text.WriteString("…")
		}
	}
	return text.String()
}

func known(text string, from *Path) Text { return Text{[]Part{{true, text, from}}} }
func unknown(from *Path) Text            { return Text{[]Part{{From: from}}} }

func (t Text) plus(other Text) Text {
	parts := slices.Clone(t.Parts)
	for _, part := range other.Parts {
		switch last := len(parts) - 1; {
		case part.Known && part.Text == "":
		case parts[last].Known && parts[last].Text == "":
			parts[last] = part
		case part.Known && parts[last].Known:
			parts[last].Text += part.Text
		default:
			parts = append(parts, part)
		}
	}
	return Text{parts}
}

// Texts returns strings that the path's value may be. It follows concatenation, builders, formats and the simple
// methods of String, and leaves out what a test on the way may have turned back.
func (p *Path) Texts() []Text {
	var texts []Text
	for _, source := range p.Sources() {
		for _, text := range source.ownTexts() {
			if len(texts) < maxTexts && len(text.Parts) <= maxParts && source.admits(text) {
				texts = append(texts, text)
			}
		}
	}
	if len(texts) == 0 {
		return []Text{unknown(p)}
	}
	return texts
}

// Constants returns those of [Path.Texts] that are wholly known.
func (p *Path) Constants() []string {
	var constants []string
	for _, text := range p.Texts() {
		if constant, ok := text.Constant(); ok {
			constants = append(constants, constant)
		}
	}
	return constants
}

// ownTexts returns the strings that a source makes.
func (p *Path) ownTexts() []Text {
	switch {
	case p.Op == model.Const && !p.IsNull():
		return []Text{known(p.Constant.Format(p.Type), p)}
	case p.Spent() || p.isInItself():
	case p.Op == model.Concat:
		return p.joined(p.Args)
	case p.Op == model.Call:
		if texts := p.callTexts(); texts != nil {
			return texts
		}
	}
	return []Text{unknown(p)}
}

// isInItself reports whether the path has come round a loop to a string that it is still working out.
func (p *Path) isInItself() bool {
	for hop := range p.prev.Trail() {
		if hop.Value == p.Value && hop.frame == p.frame {
			return true
		}
	}
	return false
}

func (p *Path) joined(operands []*model.Value) []Text {
	texts := []Text{known("", p)}
	for _, operand := range operands {
		texts = product(texts, p.To(operand).pieces())
	}
	return texts
}

// pieces is [Path.Texts] for an operand of a concatenation. A variable that may be empty is taken as unknown then:
// "" is mostly a default, which is replaced or tested for before the pieces are joined.
func (p *Path) pieces() []Text {
	texts := p.Texts()
	for i, text := range texts {
		if constant, ok := text.Constant(); ok && constant == "" && p.Op != model.Const {
			texts[i] = unknown(p)
		}
	}
	return texts
}

func product(heads, tails []Text) []Text {
	var texts []Text
	for _, head := range heads {
		for _, tail := range tails {
			if len(texts) < maxTexts {
				texts = append(texts, head.plus(tail))
			}
		}
	}
	return texts
}

// admits reports whether the text is known to pass every test of its contents on the path.
func (p *Path) admits(text Text) bool {
	if !slices.ContainsFunc(text.Parts, func(part Part) bool { return part.Known }) {
		return true
	}
	if p.isContradicted() {
		return false
	}
	for _, c := range p.Conditions() {
		switch {
		case c.X.Op == model.GetField && !c.X.Field.Static && !p.Carries(c.X) && p.isOneInstanceOfMany():
			return false
		case c.Y.IsNull() && p.Carries(c.X):
			if c.Operator == model.Equal {
				return false
			}
		case p.isLookedUpInTable(c.X.Uncast()), c.X.Op == model.Phi && p.decides(c.X), p.isTriedAsFile(c.X):
			return false
		case c.X.Op != model.Call || c.Y.IsNull() || !p.isTestedBy(c.X):
		case c.X.Calls(model.String, "isEmpty", "isBlank", "length"):
			if text.String() == "" {
				return false
			}
		case c.Truth() == model.Unknown || text.passes(c.X) != c.Truth():
			return false
		}
	}
	return true
}

// isOneInstanceOfMany reports whether the path goes through an instance field. Which constructor and arguments made
// that instance, and so how a test of its other fields goes, is not followed.
func (p *Path) isOneInstanceOfMany() bool {
	for hop := range p.Trail() {
		if at := hop.crossing; at != nil && at.Op == model.SetField && !at.Field.Static && Stored(at).Op != model.Const {
			return true
		}
	}
	return false
}

// isTestedBy reports whether a call looks at the object, and not merely at an equal constant.
func (p *Path) isTestedBy(call *model.Value) bool {
	return slices.ContainsFunc(call.Args, func(arg *model.Value) bool {
		return p.Carries(arg) && (arg.Op != model.Const || arg == call.Args[0])
	})
}

// isLookedUpInTable reports whether a call looks the text up in a map that may have it from the start. A cache, in which
// the same method puts it, lets every text through the first time.
func (p *Path) isLookedUpInTable(lookup *model.Value) bool {
	fills := func(v *model.Value) bool { return v.Calls(dictionary, "put", "putIfAbsent") && p.isTestedBy(v) }
	return lookup.Calls(dictionary, "get") && p.isTestedBy(lookup) && !InMethod(lookup.Method(), fills)
}

// isTriedAsFile reports whether a call asks something of the file that the text names.
func (p *Path) isTriedAsFile(test *model.Value) bool {
	return test.Op == model.Call && test.Type == model.Boolean && slices.ContainsFunc(test.Args, func(file *model.Value) bool {
		return (file.Creates("java.io.File") || file.Calls("java.nio.file.Paths", "get") || file.Calls("java.nio.file.Path", "of")) &&
			len(file.Args) > 0 && file.Args[0].Op != model.Const && p.Carries(file.Args[0])
	})
}

// decides reports whether a test of the object chooses a number, as in a class file's switch on a string.
func (p *Path) decides(choice *model.Value) bool {
	return choice.Type == model.Int && slices.ContainsFunc(choice.Block.Preds, func(pred *model.Block) bool {
		return slices.ContainsFunc(Conditions(pred.Last()), func(c Condition) bool { return c.X.Calls(model.String, "hashCode") && p.isTestedBy(c.X) })
	})
}

// passes works out a call such as startsWith("/") on the text.
func (t Text) passes(test *model.Value) model.Answer {
	if !test.Calls(model.String) || len(test.Args) != 2 {
		return model.Unknown
	}
	operand, isConstant := test.Args[1].Text()
	_, whole := t.Constant()
	var holds, decided bool
	switch test.Callee.Name {
	case "startsWith":
		holds, decided = strings.HasPrefix(t.Prefix(), operand), !strings.HasPrefix(operand, t.Prefix())
	case "endsWith":
		holds, decided = strings.HasSuffix(t.Suffix(), operand), !strings.HasSuffix(operand, t.Suffix())
	case "contains":
		holds = t.Holding(operand) != nil
	default:
		return model.Unknown
	}
	switch {
	case isConstant && holds:
		return model.Yes
	case isConstant && (whole || decided):
		return model.No
	}
	return model.Unknown
}

// Spell returns a constant that the path's value adds to a text.
func (p *Path) Spell(text string) []Text { return []Text{known(text, p)} }

// Join returns the concatenations of one text from each list.
func Join(first []Text, rest ...[]Text) []Text {
	for _, next := range rest {
		first = product(first, next)
	}
	return first
}

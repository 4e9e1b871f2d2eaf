package edit

import (
	"slices"
	"strings"

	"cllint/model"
)

// InsertFirstMember puts a member at the top of a class.
func (f *Fix) InsertFirstMember(class *model.Class, lines ...string) {
	if !f.require(class.IsChecked() && class.Anchors() != nil && class.Anchors().BodySyntax() != nil) {
		return
	}
	l, body := layoutOf(class), class.Anchors().BodySyntax().Span
	f.require(l.endsLine(body.Pos + 1))
	at := l.nextLine(body.Pos)
	if l.isBlank(at) {
		at = l.nextLine(at)
	}
	f.insertLines(l, at, l.indentAt(body.End-1)+l.step, append(slices.Clip(lines), "")...)
}

// AddModifier gives a method a modifier, after those that it has.
func (f *Fix) AddModifier(method *model.Syntax, word string) {
	if last := method.Part(model.NameRole).Previous(); last != nil {
		f.Append(last, " "+word)
	} else {
		f.require(false)
	}
}

// RemoveModifier takes a modifier from a method, if it has it.
func (f *Fix) RemoveModifier(method *model.Syntax, word string) {
	modifier := method.Modifier(word)
	if modifier == nil {
		return
	}
	for next := range method.Class.Anchors().Tokens(model.Span{Pos: modifier.Span.End, End: method.Span.End}) {
		f.replaceCode(method.Class, model.Span{Pos: modifier.Span.Pos, End: next.Pos}, "")
		break
	}
}

// MakeProtected changes the access that a method has.
func (f *Fix) MakeProtected(method *model.Syntax) {
	for _, word := range [...]string{"public", "protected", "private"} {
		if modifier := method.Modifier(word); modifier != nil {
			f.Replace(modifier, "protected")
			return
		}
	}
	f.require(false)
}

// MarkOverride gives a method the annotation, between its comment and the rest.
func (f *Fix) MarkOverride(method *model.Syntax) {
	if at, ok := f.stretchOf(method, method); ok {
		f.insertLines(at.layout, at.line(method.Span.Pos).Pos, at.indent, "@Override")
	}
}

// AddParameter gives a method another parameter, and describes it if the method's comment describes the last.
func (f *Fix) AddParameter(method *model.Syntax, t model.Type, name, description string) {
	last := method.Argument(-1)
	f.Append(last, ", "+string(t)+" "+name)
	if tag, found := parameterTag(method, last.Text()); found {
		l := layoutOf(method.Class)
		f.insertLines(l, tag.End, l.indentAt(tag.Pos), "* @param "+name+" "+description)
	}
}

// RemoveLastParameter takes a method's last parameter, which is not its only one, from it and from its comment.
func (f *Fix) RemoveLastParameter(method *model.Syntax) {
	last := method.Argument(-1)
	f.replaceCode(method.Class, model.Span{Pos: last.Previous().Span.End, End: last.Span.End}, "")
	if tag, found := parameterTag(method, last.Text()); found {
		f.replace(method.Class, tag, "")
	}
}

// parameterTag returns the lines of a method's documentation that describe a parameter.
func parameterTag(method *model.Syntax, name string) (tag model.Span, found bool) {
	l := layoutOf(method.Class)
	for pos := l.commentsAbove(method.Span.Pos); pos < l.line(method.Span.Pos).Pos; pos = l.nextLine(pos) {
		words := strings.Fields(string(method.Class.File.Slice(l.line(pos))))
		switch {
		case len(words) > 2 && slices.Equal(words[:3], []string{"*", "@param", name}):
			tag, found = model.Span{Pos: pos, End: l.nextLine(pos)}, true
		case found && (len(words) < 2 || words[1][0] == '@'):
			return tag, true
		case found:
			tag.End = l.nextLine(pos)
		}
	}
	return tag, false // the comment ends on one of those lines
}

// AddThrows adds an exception to those that a method declares.
func (f *Fix) AddThrows(method *model.Syntax, exception model.Type) {
	if throws := method.Part(model.ThrowsRole); throws != nil {
		f.Append(throws, ", "+f.TypeName(method, exception))
	} else {
		f.Append(method.Part(model.ArgumentsRole), " throws "+f.TypeName(method, exception))
	}
}

package edit

import (
	"bytes"
	"go/token"
	"strings"

	"cllint/model"
)

// A layout is how the code of a class is set out.
type layout struct {
	class   *model.Class
	newline string
	// step is one level of indentation. It is empty if the class does not show what that is.
	step string
	// bracesAlone says that an opening brace gets a line of its own.
	bracesAlone bool
}

func layoutOf(class *model.Class) layout {
	l := layout{class: class}
	body := class.Anchors().BodySyntax()
	if body == nil {
		return l
	}
	opening, closing := body.Span.Pos, body.Span.End-1
	l.newline = string(class.File.Slice(model.Span{Pos: l.line(opening).End, End: l.nextLine(opening)}))
	for first := range class.Anchors().Tokens(model.Span{Pos: opening + 1, End: closing}) {
		if l.startsLine(first.Pos) && l.startsLine(closing) {
			l.step = stepBetween(l.indentAt(closing), l.indentAt(first.Pos))
		}
		break
	}
	// A brace after a long header is set apart in either style, so a few methods must agree.
	const sample = 4
	l.bracesAlone = l.startsLine(opening)
	for _, method := range class.Methods()[:min(sample, len(class.Methods()))] {
		if l.bracesAlone && method.Syntax() != nil {
			l.bracesAlone = l.startsLine(method.Syntax().Part(model.BodyRole).Span.Pos)
		}
	}
	return l
}

func stepBetween(outer, inner string) string {
	if step, nested := strings.CutPrefix(inner, outer); nested {
		return step
	}
	return ""
}

// line returns the line around a position, without its end.
func (l layout) line(pos token.Pos) model.Span { return l.class.File.LineSpan(l.class.File.Line(pos)) }

// nextLine returns the start of the line after a position, or the end of the file.
func (l layout) nextLine(pos token.Pos) token.Pos {
	file, end := l.class.File, l.line(pos).End
	if rest := file.Text[file.Offset(end):]; bytes.HasPrefix(rest, []byte("\r\n")) {
		return end + 2
	} else if len(rest) > 0 {
		return end + 1
	}
	return end
}

// lineAbove returns the start of the line before that of a position, or of the first line.
func (l layout) lineAbove(pos token.Pos) token.Pos {
	file := l.class.File
	return file.LineSpan(max(1, file.Line(pos)-1)).Pos
}

// indentAt returns the indentation of the line around a position.
func (l layout) indentAt(pos token.Pos) string {
	line := l.class.File.Slice(l.line(pos))
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// lineStart returns where the code on the line of a position starts.
func (l layout) lineStart(pos token.Pos) token.Pos {
	return l.line(pos).Pos + token.Pos(len(l.indentAt(pos)))
}

func (l layout) startsLine(pos token.Pos) bool { return l.lineStart(pos) == pos }

func (l layout) isBlank(pos token.Pos) bool { return l.lineStart(pos) == l.line(pos).End }

// endsLine reports whether nothing follows a position on its line but comments that end there too.
func (l layout) endsLine(pos token.Pos) bool {
	rest := model.Span{Pos: pos, End: l.line(pos).End}
	for range l.class.Anchors().Tokens(rest) {
		return false
	}
	comments := l.class.Anchors().Comments(rest)
	return len(comments) == 0 || comments[len(comments)-1].End <= rest.End
}

// commentsAbove returns the start of the lines of comments that lead up to the line of a position.
func (l layout) commentsAbove(pos token.Pos) token.Pos {
	for {
		pos = l.line(pos).Pos
		comments := l.class.Anchors().Comments(model.Span{Pos: l.lineAbove(pos), End: pos})
		if len(comments) != 1 || !l.startsLine(comments[0].Pos) || !l.endsLine(comments[0].End) {
			return pos
		}
		pos = comments[0].Pos
	}
}

// shifted moves an indentation by some levels. Tabs stay before the spaces that align a continued line.
func (l layout) shifted(indent string, levels int) string {
	for ; levels < 0; levels++ {
		indent = strings.Replace(indent, l.step, "", 1)
	}
	if strings.HasPrefix(l.step, "\t") {
		return strings.Repeat(l.step, levels) + indent
	}
	return indent + strings.Repeat(l.step, levels)
}

// render sets lines of code out at an indentation.
func (l layout) render(indent string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		code := strings.TrimLeft(line, "\t")
		for _, part := range l.splitBraces(code) {
			if part != "" {
				text.WriteString(l.shifted(indent, len(line)-len(code)) + part)
			}
			text.WriteString(l.newline)
		}
	}
	return text.String()
}

// splitBraces gives the braces of a line of code lines of their own, if that is the style.
func (l layout) splitBraces(code string) []string {
	header, opens := strings.CutSuffix(code, " {")
	if !opens || !l.bracesAlone {
		return []string{code}
	}
	if clause, closes := strings.CutPrefix(header, "} "); closes {
		return []string{"}", clause, "{"}
	}
	return []string{header, "{"}
}

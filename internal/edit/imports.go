package edit

import (
	"go/token"

	"cllint/model"
)

// TypeName returns how to write a top-level class at some code, and imports it if need be.
func (f *Fix) TypeName(at *model.Syntax, t model.Type) string {
	anchors, simple := at.Class.Anchors(), t.Unqualified()
	switch meant := anchors.TypeNamed(simple, at.Span); {
	case meant == t:
		return simple
	case meant != "" || anchors.Occurrences(simple) > 0:
		return string(t)
	}
	f.addImport(at.Class, t)
	return simple
}

// addImport puts an import beside those with the most like names, in alphabetical order.
func (f *Fix) addImport(class *model.Class, t model.Type) {
	l, line := layoutOf(class), "import "+string(t)+";"
	pkg, imports := class.Anchors().Imports()
	var nearest *model.Import
	shared := -1
	for i, other := range imports {
		if n := commonPrefix(other.Name, string(t)); !other.Static && (n > shared || n == shared && other.Name < string(t)) {
			nearest, shared = &imports[i], n
		}
	}
	after := func(declaration model.Span) token.Pos {
		f.require(l.endsLine(declaration.End))
		return l.nextLine(declaration.End)
	}
	switch {
	case nearest != nil && nearest.Name < string(t):
		f.insertLines(l, after(nearest.Span), "", line)
	case nearest != nil:
		f.require(l.startsLine(nearest.Span.Pos))
		f.insertLines(l, l.line(nearest.Span.Pos).Pos, "", line)
	case len(imports) > 0:
		f.insertLines(l, after(imports[len(imports)-1].Span), "", "", line)
	case pkg.IsValid():
		f.insertLines(l, after(pkg), "", "", line)
	default:
		f.insertLines(l, l.commentsAbove(class.File.Classes[0].Extent.Pos), "", line, "")
	}
}

func commonPrefix(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// DropImport takes out the import of a class if the uses that the fix removes were the last, and no comment names it.
func (f *Fix) DropImport(class *model.Class, t model.Type, removedUses int) {
	anchors, l := class.Anchors(), layoutOf(class)
	if anchors.Occurrences(t.Unqualified()) != removedUses+1 || isInComments(class, t.Unqualified()) {
		return
	}
	_, imports := anchors.Imports()
	for _, imported := range imports {
		if at := imported.Span; imported.Name == string(t) && l.line(at.Pos) == at {
			f.removeLines(l, model.Span{Pos: at.Pos, End: l.nextLine(at.End)})
		}
	}
}

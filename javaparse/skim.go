package javaparse

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"cllint/model"
)

// MaxClassDepth is how deep classes may nest.
const MaxClassDepth = 200

const remarkPrefix = "cllint:"

// A skimmer finds the classes and members of a unit, and steps over the code in them.
type skimmer struct {
	lexer
	unit *unit
	// byIndentation trusts the layout over the braces, for a file whose braces do not match.
	byIndentation bool
	hasRemarks    bool
	depth         int
	scratch       []parameter

	pending     []int // the remarks that await the next declaration, as indexes into the file's comments
	openLiteral *flaw // one that is not closed, in the current member
	flaws       []flaw
	fatal       *flaw
}

// A declaration is what every class and member starts with.
type declaration struct {
	start        int
	flags        model.Flags
	lombokLock   bool
	comments     []int
	suppressions []extent
}

// bestSkim skims by braces, and if that meets errors, by indentation unless that meets more.
func bestSkim(u *unit) *skimmer {
	byBraces := skim(u, false)
	if byBraces.fatal == nil && len(byBraces.flaws) == 0 {
		return byBraces
	}
	byIndentation := skim(u, true)
	switch {
	case byIndentation.fatal == nil && (byBraces.fatal != nil || len(byIndentation.flaws) <= len(byBraces.flaws)):
		return byIndentation
	case byBraces.fatal != nil:
		return byBraces
	}
	return skim(u, false) // since each skim replaces what the unit holds
}

func skim(u *unit, byIndentation bool) *skimmer {
	const bytesPerComment = 400
	u.pkg, u.imports, u.classes, u.comments = "", nil, nil, make([]extent, 0, len(u.code)/bytesPerComment)
	u.file.Comments, u.file.Suppressions = nil, nil
	s := &skimmer{lexer: lexer{code: u.code}, unit: u, byIndentation: byIndentation}
	for range model.Offsets(u.code, remarkPrefix) {
		s.hasRemarks = true
	}
	s.lexer.comment, s.lexer.flaw = s.noteComment, s.noteOpen
	s.next()
	s.compilationUnit()
	return s
}

// abandon gives the file up.
func (s *skimmer) abandon(at int, what string) {
	if s.fatal == nil {
		s.fatal = &flaw{at, what}
	}
	s.end = len(s.code)
	s.next()
}

func (s *skimmer) noteOpen(at int, what string) {
	if s.code[at] == '/' || bytes.HasPrefix(s.code[at:], []byte(textBlockQuotes)) {
		s.fatal = &flaw{at, what} // it has swallowed the rest of the file
	} else if s.openLiteral == nil {
		s.openLiteral = &flaw{at, what}
	}
}

func (s *skimmer) noteComment(start, end int) {
	u := s.unit
	u.comments = append(u.comments, extent{start, end})
	if !s.hasRemarks || !bytes.Contains(s.code[start:end], []byte(remarkPrefix)) {
		return
	}
	if _, alone := s.indentation(start); alone {
		s.pending = append(s.pending, len(u.file.Comments))
	}
	u.file.Comments = append(u.file.Comments, model.Remark{Span: u.span(extent{start, end})})
}

// indentation returns the width of the blank space before an offset, if nothing else is before it on its line.
func (s *skimmer) indentation(offset int) (width int, first bool) {
	for ; offset > 0 && s.code[offset-1] != '\n' && s.code[offset-1] != '\r'; offset-- {
		switch s.code[offset-1] {
		case ' ':
			width++
		case '\t':
			width += 4
		default:
			return 0, false
		}
	}
	return width, true
}

func (s *skimmer) compilationUnit() {
	var compact *classDecl // the class of a file that has members at its top level
	for s.kind != endOfFile {
		if s.accept(';') {
			continue
		}
		d := s.modifiers()
		switch {
		case s.acceptWord("package"):
			s.unit.pkg, _ = s.dottedName()
		case s.acceptWord("import"):
			s.importDeclaration()
		case s.atClass():
			s.class(d, compact, nil)
		case s.is("open") || s.is("module"):
			return
		case s.unit.pkg != "" || s.symbol == '}':
			s.abandon(s.start, "syntax error outside any class")
		default:
			if compact == nil {
				name := strings.TrimSuffix(path.Base(s.unit.file.Path), path.Ext(s.unit.file.Path))
				compact = s.newClass(name, model.Final, extent{d.start, d.start + 1}, nil, nil)
				compact.extent, compact.Extent = extent{0, len(s.code)}, s.unit.span(extent{0, len(s.code)})
				s.importModule()
			}
			s.member(d, compact)
		}
	}
}

func (s *skimmer) dottedName() (name string, star bool) {
	whole := extent{s.start, s.start}
	for s.kind == word {
		if s.start == whole.start || s.start == whole.end+1 && len(name) == whole.end-whole.start {
			whole.end = s.end
			name = s.unit.text(whole) // as it is mostly written, with nothing between its parts
		} else {
			name += "." + s.word()
		}
		if s.next(); !s.accept('.') {
			break
		}
	}
	return name, s.accept('*')
}

// word returns the text of the current token.
func (s *skimmer) word() string { return s.unit.text(s.token()) }

func (s *skimmer) importDeclaration() {
	if s.is("module") && s.peek().kind == word {
		s.next()
		s.dottedName()
		s.importModule()
		return
	}
	imported := importDecl{static: s.acceptWord("static")}
	imported.name, imported.onDemand = s.dottedName()
	s.unit.imports = append(s.unit.imports, imported)
}

// importModule stands for any module with the packages of java.base that bear on class loading.
func (s *skimmer) importModule() {
	for _, pkg := range [...]string{
		"io", "lang.invoke", "lang.ref", "lang.reflect", "net", "nio", "nio.charset", "nio.file", "security", "util",
		"util.concurrent", "util.concurrent.atomic", "util.concurrent.locks", "util.function", "util.jar", "util.regex",
		"util.stream", "util.zip",
	} {
		s.unit.imports = append(s.unit.imports, importDecl{name: "java." + pkg, onDemand: true})
	}
}

func modifierFlag(word []byte) (flag model.Flags, isModifier bool) {
	switch string(word) {
	case "public":
		return model.Public, true
	case "protected":
		return model.Protected, true
	case "private":
		return model.Private, true
	case "static":
		return model.Static, true
	case "final":
		return model.Final, true
	case "abstract":
		return model.Abstract, true
	case "synchronized":
		return model.Synchronized, true
	case "volatile":
		return model.Volatile, true
	case "native":
		return model.Native, true
	case "transient", "strictfp", "default":
		return 0, true
	}
	return 0, false
}

func (s *skimmer) modifiers() declaration {
	d := declaration{start: s.start}
	previous := s.previous
	for {
		flag, isModifier := modifierFlag(s.text())
		switch {
		case isModifier:
			d.flags |= flag
			s.next()
		case s.is("sealed") && s.peek().kind == word:
			s.next()
		case s.is("non") && s.peek().symbol == '-':
			s.next()
			s.next()
			s.next()
		case s.symbol == '@' && !s.atClass():
			s.annotation(&d)
		default:
			d.comments = slices.DeleteFunc(s.pending, func(i int) bool {
				return s.unit.file.Comments[i].Span.Pos < s.unit.point(previous).Pos
			})
			s.pending = nil
			return d
		}
	}
}

func (s *skimmer) annotation(d *declaration) {
	start := s.start
	s.next()
	name := s.skipName()
	d.lombokLock = d.lombokLock || string(name) == "Synchronized" || string(name) == "Locked"
	if s.symbol != '(' {
		return
	}
	written := extent{start, s.skipNested('(', ')')}
	if string(name) == "SuppressWarnings" && s.hasRemarks && s.holds(written, remarkPrefix) {
		d.suppressions = append(d.suppressions, written)
	}
}

// holds reports whether some token of a stretch of code holds one of the texts.
func (s *skimmer) holds(e extent, texts ...string) bool {
	for l := s.unit.lexerAt(e.start); l.start < e.end; l.next() {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(s.unit.text(l.token()), text) }) {
			return true
		}
	}
	return false
}

// attach gives the remarks before a declaration its extent, once that is known.
func (s *skimmer) attach(d declaration) extent {
	return s.attachTo(d, extent{d.start, max(d.start, s.previous)})
}

func (s *skimmer) attachTo(d declaration, whole extent) extent {
	file := s.unit.file
	for _, i := range d.comments {
		file.Comments[i].Declaration = s.unit.span(whole)
	}
	for _, annotation := range d.suppressions {
		file.Suppressions = append(file.Suppressions, model.Remark{Span: s.unit.span(annotation), Declaration: s.unit.span(whole)})
	}
	return whole
}

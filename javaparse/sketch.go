package javaparse

import (
	"iter"

	"cllint/model"
)

// Each name takes a search of all the tokens of its piece, so their product is bounded.
const (
	maxSketched   = 20_000
	maxSketchWork = 2_000_000
)

// A sketcher reads the plainest expressions of a piece from its tokens, without parsing it.
type sketcher struct {
	scope
	*tokenList
	holder   *model.Method
	steps    int
	assigned map[string]*model.Sketch // all that the variables of each name are given
}

func (m *methodDecl) Sketches(word string) iter.Seq[*model.Sketch] {
	return func(yield func(*model.Sketch) bool) {
		_, kind := model.CutWord(word)
		if m.form != written && len(m.class.components) > 0 && (kind == model.AssignedName || word == model.Returned) ||
			m.form == enumValues || m.form == enumValueOf {
			yield(model.SketchOf(&m.Method, model.Opaque, "")) // a record or an enum does this without its being written
			return
		}
		pieces := m.initializers()
		if m.body != nil {
			pieces = append(pieces, m.body)
		}
		for _, p := range pieces {
			if (word == model.Returned || m.class.unit.mentions(p.named(), word)) && !m.sketchPiece(p, word, yield) {
				return
			}
		}
	}
}

// sketchPiece yields the sketches of a word in one piece, and reports whether more are wanted.
func (m *methodDecl) sketchPiece(p *piece, word string, yield func(*model.Sketch) bool) bool {
	s := newSketcher(m.class, &m.Method, p)
	if s == nil {
		return yield(model.SketchOf(&m.Method, model.Opaque, ""))
	}
	defer tokenLists.Put(s.tokenList)
	name, kind := model.CutWord(word)
	at, search := s.useAt, word
	if word == model.Returned {
		at, search = s.returnedAt, model.Called(word)
	} else if kind == model.AssignedName {
		at, search = s.assignedAt, model.Called(name)
		if p.field != nil && p.field.Name == name && !yield(s.expression(0, len(s.tokens))) {
			return false
		}
	}
	for i := range s.named(search) {
		if sketch := at(i); sketch != nil && !yield(sketch) {
			return false
		}
	}
	return true
}

// newSketcher returns nil for a piece that is too long or has an error.
func newSketcher(c *classDecl, holder *model.Method, p *piece) *sketcher {
	tokens := tokenLists.Get().(*tokenList)
	if p.flaw != nil || !tokens.read(c.unit.code, p, maxSketched) {
		tokenLists.Put(tokens)
		return nil
	}
	return &sketcher{scope: scope{class: c, method: p.method, piece: p, erased: true}, tokenList: tokens, holder: holder}
}

// useAt sketches the call that a name at a token makes or refers to, or returns nil.
func (s *sketcher) useAt(i int) *model.Sketch {
	switch {
	case s.isOneOf(i+1, "(") && (s.is(i, "this") || s.is(i, "super") || s.is(i-1, "new")):
		return s.creation(i + 1)
	case s.isOneOf(i+1, "("):
		return s.call(i)
	case s.isOneOf(i+1, "<") && s.isOneOf(i+2, ">") && s.isOneOf(i+3, "("):
		return s.creation(i + 3)
	case s.isOneOf(i+1, "<") && (s.is(i-1, "new") || s.isOneOf(i-1, ".")): // the same, with type arguments
		return s.anything()
	case s.isOneOf(i-1, ":") && s.isOneOf(i-2, ":"), s.isOneOf(i-1, ">"):
		return s.sketch(model.Closure, "")
	}
	return nil
}

func (s *sketcher) returnedAt(keyword int) *model.Sketch {
	if s.isOneOf(keyword+1, ";") {
		return nil
	}
	return s.expression(keyword+1, s.next(keyword+1, ";"))
}

// assignedAt sketches what the name at a token is given there, or returns nil.
func (s *sketcher) assignedAt(name int) *model.Sketch {
	if from := s.assignedFrom(name); from > 0 {
		return s.expression(from, s.next(from, ",;"))
	}
	return nil
}

// assignedFrom returns where the value starts that is assigned or appended to the name at a token, or 0.
func (s *sketcher) assignedFrom(name int) int {
	equals := name + 1
	if s.isOneOf(equals, "+") {
		equals++
	}
	if !s.isOneOf(equals, "=") || s.isOneOf(equals+1, "=") {
		return 0
	}
	return equals + 1
}

func (s *sketcher) sketch(op model.Op, t model.Type, args ...*model.Sketch) *model.Sketch {
	return model.SketchOf(s.holder, op, t, args...)
}

// isSpent counts a step that may search all the tokens, and reports whether there have been too many.
func (s *sketcher) isSpent() bool {
	s.steps++
	return s.steps*len(s.tokens) > maxSketchWork
}

func (s *sketcher) anything() *model.Sketch { return s.sketch(model.Opaque, "") }

func (s *sketcher) typeFrom(i int) model.Type {
	return shown(s.readType(s.class.unit.lexerAt(int(s.at(i).start))))
}

// shown returns a type, unless only inference can tell what it is.
func shown(t javaType) model.Type {
	if t.variable != "" {
		return ""
	}
	return t.name
}

// expression sketches the tokens from one up to another.
func (s *sketcher) expression(from, to int) *model.Sketch {
	if s.isSpent() {
		return s.anything()
	}
	if question := s.next(from, "?,;"); question < to && s.isOneOf(question, "?") && !s.hasAssignment(from, question) {
		if colon := s.next(question+1, "?:"); colon < to && s.isOneOf(colon, ":") {
			return s.sketch(model.Phi, "", s.expression(question+1, colon), s.expression(colon+1, to))
		}
	}
	switch start := s.startOfPrimary(to); {
	case s.is(from, "new") && s.isOneOf(from+2, "(") && s.partner(from+2) == to-1:
		made := s.creation(from + 2)
		made.Type = s.typeFrom(from + 1)
		return made
	case start == from:
		return s.primary(from, to)
	case start <= from:
	case s.isOneOf(start-1, "+"):
		return s.sketch(model.Phi, "", s.expression(from, start-1), s.primary(start, to))
	case s.isOneOf(start-1, ")") && s.partner(start-1) == from: // a cast
		if t := s.typeFrom(from + 1); !t.IsPrimitive() {
			return s.sketch(model.Phi, t, s.primary(start, to))
		}
	}
	return s.anything()
}

func (s *sketcher) primary(from, to int) *model.Sketch {
	switch last := to - 1; {
	case s.isOneOf(last, ")") && s.partner(last) == from:
		return s.expression(from+1, last)
	case s.isOneOf(last, ")"):
		call := s.call(s.partner(last) - 1)
		call.Type = s.resultOf(call)
		return call
	case s.isOneOf(last, "]"):
		return s.sketch(model.GetElement, s.primary(from, s.partner(last)).Type.Element())
	case s.is(last, "class"):
		literal := s.sketch(model.ClassLiteral, model.JavaClass)
		literal.Owner = s.typeFrom(from)
		return literal
	case last == from:
		if value := s.simpleName(from); value != nil {
			return value
		}
	case s.isOneOf(last-1, ".") && !s.isSpent():
		if _, owner := s.qualifier(from, last-1); s.class.Lookup(owner) != nil {
			return s.field(owner, s.class.Lookup(owner).FindField(shared(s.bytes(last))))
		}
	}
	return s.anything()
}

// qualifier sketches what stands before a dot, and returns its type. A class has no sketch.
func (s *sketcher) qualifier(from, to int) (*model.Sketch, model.Type) {
	if to != from+1 {
		object := s.primary(from, to)
		return object, object.Type
	}
	if object := s.simpleName(from); object != nil {
		return object, object.Type
	}
	if class, _ := s.lookup(shared(s.bytes(from)), int(s.at(from).start)); class.name != "" {
		return nil, class.name
	}
	return s.anything(), ""
}

// creation sketches the call of a constructor, from its parenthesis on. Its class does not show.
func (s *sketcher) creation(open int) *model.Sketch {
	made := s.sketch(model.New, "")
	for from, end := open+1, s.partner(open); from < end; from++ {
		if from = s.next(from, ",<"); s.isOneOf(from, "<") { // the commas that follow may be between type arguments
			return s.anything()
		}
		made.Arity++
	}
	made.MakeArgs = func() []*model.Sketch {
		args, from := make([]*model.Sketch, made.Arity), open+1
		for i := range args {
			to := s.next(from, ",")
			args[i], from = s.expression(from, to), to+1
		}
		return args
	}
	return made
}

// call sketches the call whose name is at a token.
func (s *sketcher) call(name int) *model.Sketch {
	call := s.creation(name + 1)
	if call.Op == model.Opaque || s.isSpent() {
		return s.anything()
	}
	call.Op, call.Name = model.Call, shared(s.bytes(name))
	if !s.isOneOf(name-1, ".>") || s.isOneOf(name-2, "-") {
		owner, _ := s.ownerOfUnqualified(call.Name, s.holder.IsStatic())
		call.Owner = owner.name
	} else if start := s.startOfPrimary(name - 1); start >= 0 && s.isOneOf(name-1, ".") {
		call.Receiver, call.Owner = s.qualifier(start, name-1)
	} else {
		call.Receiver = s.anything()
	}
	return call
}

// resultOf returns the result type that all the methods which a call may mean agree on.
func (s *sketcher) resultOf(call *model.Sketch) model.Type {
	result := resultOnAnyObject(call.Name, call.Arity)
	if result != "" {
		return result
	} else if call.Name == "append" && model.IsStringBuilder(call.Owner) {
		return call.Owner
	}
	for i, method := range s.methodsNamed(s.class.Lookup(call.Owner), call.Name) {
		own := shown(genericMethodOf(method).result)
		if i > 0 && own != result {
			return ""
		}
		result = own
	}
	return result
}

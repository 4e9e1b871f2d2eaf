package javaparse

import "cllint/model"

// maxSketched is the most tokens that a piece may have to be sketched, since each name takes a search of them all.
const maxSketched = 3000

// A sketcher reads the plainest expressions of a piece from its tokens, without parsing it.
type sketcher struct {
	scope
	*tokenList
	holder   *model.Method
	assigned map[string]*model.Sketch // all that the variables of each name are given
}

func (m *methodDecl) Sketches(word string) (calls []*model.Sketch, complete bool) {
	u, pieces := m.class.unit, m.initializers()
	if m.body != nil {
		pieces = append(pieces, m.body)
	}
	tokens := tokenLists.Get().(*tokenList)
	defer tokenLists.Put(tokens)
	for _, p := range pieces {
		if !u.mentions(p.extent, word) {
			continue
		}
		if p.flaw != nil || !tokens.read(u.code, p, maxSketched) {
			return nil, false
		}
		s := sketcher{scope: scope{class: m.class, method: p.method, piece: p, erased: true}, tokenList: tokens, holder: m.Method}
		for i := range s.tokens {
			if !model.IsInName(word, s.bytes(i)) {
				continue
			}
			if s.isOneOf(i-1, ":>") && !s.isOneOf(i+1, "(") { // perhaps a method reference
				return nil, false
			} else if !s.isOneOf(i+1, "(") {
				continue
			}
			if calls = append(calls, s.call(i)); calls[len(calls)-1].Op != model.Call {
				return nil, false
			}
		}
	}
	return calls, true
}

func (s *sketcher) sketch(op model.Op, t model.Type, args ...*model.Sketch) *model.Sketch {
	return &model.Sketch{Op: op, Method: s.holder, Type: t, Args: args}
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
	switch start := s.startOfPrimary(to); {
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
		return s.call(s.partner(last) - 1)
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
	case last == from+2:
		if _, owner := s.qualifier(from, from+1); s.class.Lookup(owner) != nil {
			return s.field(s.class.Lookup(owner).FindField(shared(s.bytes(last))))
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

// call sketches the call whose name is at a token.
func (s *sketcher) call(name int) *model.Sketch {
	call := s.sketch(model.Call, "")
	call.Name = shared(s.bytes(name))
	for from, end := name+2, s.partner(name+1); from < end; {
		to := s.next(from, ",<")
		if s.isOneOf(to, "<") { // the commas that follow may be between type arguments
			return s.anything()
		}
		call.Args, from = append(call.Args, s.expression(from, to)), to+1
	}
	if !s.isOneOf(name-1, ".>") || s.isOneOf(name-2, "-") {
		owner, _ := s.ownerOfUnqualified(call.Name, s.holder.IsStatic())
		call.Owner = owner.name
	} else if start := s.startOfPrimary(name - 1); start >= 0 && s.isOneOf(name-1, ".") {
		call.Receiver, call.Owner = s.qualifier(start, name-1)
	} else {
		call.Receiver = s.anything()
	}
	call.Type = s.resultOf(call)
	return call
}

// resultOf returns the result type that all the methods which a call may mean agree on.
func (s *sketcher) resultOf(call *model.Sketch) model.Type {
	result := resultOnAnyObject(call.Name, len(call.Args))
	if result != "" {
		return result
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

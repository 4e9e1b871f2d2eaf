package javaparse

import (
	"slices"

	"cllint/model"
)

// simpleName sketches a lone token. It returns nil for a name that is no variable.
func (s *sketcher) simpleName(i int) *model.Sketch {
	name := shared(s.bytes(i))
	if t, constant, ok := literalValue(name); ok || name == "null" {
		return model.SketchConstant(s.holder, t, constant)
	}
	switch name {
	case "this":
		return s.sketch(model.This, s.class.Name)
	case "super":
		return s.sketch(model.This, s.class.SuperName())
	}
	return s.variable(name, i)
}

// variable sketches what a name means at a token, or returns nil if that is no variable.
func (s *sketcher) variable(name string, i int) *model.Sketch {
	if s.method != nil {
		if index := slices.IndexFunc(s.method.parameters, func(p parameter) bool { return p.name == name }); index >= 0 {
			return s.parameter(index, name)
		}
	}
	mayBeLocal := false
	for earlier := range s.named(model.Called(name)) {
		if earlier >= i {
			break
		} else if s.isMember(earlier) || s.isUse(earlier) {
			continue
		}
		if typeStart := s.declaredType(earlier); typeStart >= 0 && s.isInScope(earlier, i) {
			return s.local(earlier, typeStart)
		}
		mayBeLocal = true
	}
	if mayBeLocal {
		return s.anything()
	}
	return s.nonLocal(name)
}

func (s *sketcher) parameter(index int, name string) *model.Sketch {
	param := s.sketch(model.Param, shown(s.resolve(s.method.parameters[index].t)))
	if param.Index = index; param.Type.IsPrimitive() {
		return s.sketch(model.Opaque, param.Type)
	}
	for i := range s.named(model.Called(name)) {
		if s.assignedFrom(i) > 0 {
			return s.sketch(model.Phi, param.Type, param, s.assignedTo(name))
		}
	}
	return param
}

func (s *sketcher) local(declared, typeStart int) *model.Sketch {
	var t model.Type
	if !s.is(typeStart, "var") {
		t = s.typeFrom(typeStart)
	}
	// A number can be changed in other ways than by =, and an iterator that is in view may give anything.
	if t.IsPrimitive() || s.isOneOf(declared+1, ":") && !s.loopsOverPlainData(declared+2) {
		return s.sketch(model.Opaque, t)
	}
	return s.sketch(model.Phi, t, s.assignedTo(shared(s.bytes(declared))))
}

// loopsOverPlainData reports whether the expression that starts at a token is an array, or one of the JDK's collections.
func (s *sketcher) loopsOverPlainData(from int) bool {
	t := s.expression(from, s.next(from, ";")).Type
	return t.IsArray() || s.class.Program.JDK(t) != nil
}

// nonLocal sketches a field or a captured variable, or returns nil if there is none of that name.
func (s *sketcher) nonLocal(name string) *model.Sketch {
	for c := s.class; c != nil; c = c.outer {
		if field := visibleField(c.Class, name); field != nil {
			return s.field(c.Name, field)
		}
		if c.host != nil && !looksLikeClass(name) {
			return s.captured(c, name)
		}
	}
	if owner, field, imported := s.importedField(name); imported {
		return s.field(owner, field)
	}
	return nil
}

// captured sketches what a name means in the code around a local or anonymous class.
func (s *sketcher) captured(c *classDecl, name string) *model.Sketch {
	const maxCapturers = 32 // since each of them reads the code around it again
	var around *sketcher
	if c.host.method != nil && len(c.host.locals) <= maxCapturers {
		around = newSketcher(c.outer, &c.host.method.Method, c.host)
	}
	if around == nil {
		return s.anything()
	}
	at := slices.IndexFunc(around.tokens, func(t listedToken) bool { return int(t.start) >= c.extent.start })
	if value := around.variable(name, at); value != nil && at >= 0 {
		return s.sketch(model.Phi, value.Type, value)
	}
	return s.anything()
}

func (s *sketcher) field(owner model.Type, field *model.Field) *model.Sketch {
	if field == nil {
		return s.anything()
	}
	t := shown(genericFieldOf(field))
	if constant := constantOf(field, nil); constant != nil {
		return model.SketchConstant(s.holder, t, *constant)
	}
	load := s.sketch(model.GetField, t)
	load.Owner, load.Name = owner, field.Name
	return load
}

// assignedTo sketches all that is assigned or appended to variables of a name, anywhere in the piece.
func (s *sketcher) assignedTo(name string) *model.Sketch {
	if known := s.assigned[name]; known != nil {
		return known
	}
	if s.assigned == nil {
		s.assigned = map[string]*model.Sketch{}
	}
	all := s.sketch(model.Phi, "")
	all.MakeArgs = func() (values []*model.Sketch) {
		for i := range s.named(model.Called(name)) {
			if !s.isMember(i) && s.assignedFrom(i) > 0 {
				values = append(values, s.assignedAt(i))
			}
		}
		return values
	}
	s.assigned[name] = all
	return all
}

// isMember reports whether a name follows a dot that is no part of an ellipsis.
func (s *sketcher) isMember(i int) bool { return s.isOneOf(i-1, ".") && !s.isOneOf(i-2, ".") }

// isUse reports whether a name is certainly not being declared.
func (s *sketcher) isUse(i int) bool {
	if s.isOneOf(i+1, ".(<") || s.isName(i+1) && !s.is(i+1, "when") {
		return true
	}
	open := s.parent(i)
	isArgument := s.isOneOf(i-1, "(,") && s.isOneOf(open, "(") && !s.is(open-1, "for") && !s.isOneOf(s.partner(open)+1, "-")
	return !s.isOneOf(i+1, "-") && (isArgument || s.isOneOf(i-1, "+=!|&?;{}<") || s.is(i-1, "return"))
}

// declaredType returns where the type starts if a name is the first that a statement declares, and else -1.
func (s *sketcher) declaredType(name int) int {
	start := name
	for start > 0 && !s.isOneOf(start-1, ";{}():") && !s.is(start-1, "final") {
		start--
	}
	l := s.class.unit.lexerAt(int(s.at(start).start))
	if !s.isName(start) || !s.isOneOf(name+1, "=;:,") || l.skipType() == 0 || l.start != int(s.at(name).start) {
		return -1
	}
	return start
}

// isInScope reports whether a variable that is declared at one token is certainly visible at a later one.
func (s *sketcher) isInScope(declared, use int) bool {
	open := s.parent(declared)
	if open < 0 {
		return false
	}
	end := s.partner(open)
	if s.is(open-1, "for") || s.is(open-1, "try") {
		return use < end || s.isOneOf(end+1, "{") && use < s.partner(end+1)
	}
	return s.isOneOf(open, "{") && use < end
}

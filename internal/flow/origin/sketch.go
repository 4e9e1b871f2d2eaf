package origin

import (
	"slices"

	"cllint/model"
)

// MayInvolve reports whether one of the sketched values may have a source, or a part of its text, that matches.
// It answers without lowering anything, and so is true wherever [Path.Sources] or [Path.Texts] could go on into code
// that it does not see. What they follow, it must follow too.
func MayInvolve(matches func(*model.Sketch) bool, values ...*model.Sketch) bool {
	w := sketchWalk{matches: matches}
	return slices.ContainsFunc(values, w.reaches)
}

// maxSketchSteps is low, since giving up costs only the lowering of one method.
const maxSketchSteps = 200

type sketchWalk struct {
	matches func(*model.Sketch) bool
	seen    []model.Sketch
}

func (w *sketchWalk) reaches(s *model.Sketch) bool {
	if s == nil || s.Type.IsPrimitive() && s.Type != model.Char {
		return false
	}
	if w.matches(s) {
		return true
	}
	switch s.Op {
	case model.Opaque:
		return true
	case model.Phi:
		return w.visit(s) && (w.isSpent() || slices.ContainsFunc(s.Args, w.reaches))
	case model.Param:
		return w.visit(s) && (w.isSpent() || w.reachesCallers(s))
	case model.Call:
		return w.reachesResult(s)
	}
	return false
}

// visit reports whether the walk comes to a phi or a parameter for the first time.
func (w *sketchWalk) visit(s *model.Sketch) bool {
	for _, seen := range w.seen {
		if seen.Op == s.Op && seen.Method == s.Method && seen.Index == s.Index && slices.Equal(seen.Args, s.Args) {
			return false
		}
	}
	w.seen = append(w.seen, *s)
	return true
}

func (w *sketchWalk) isSpent() bool { return len(w.seen) > maxSketchSteps }

func (w *sketchWalk) reachesCallers(param *model.Sketch) bool {
	method := param.Method
	if method.IsLambda() || method.Name == model.Constructor || method.Flags.Has(model.Varargs|model.Synthetic) {
		return true
	}
	passes := func(call *model.Sketch) bool {
		return mayName(method)(call) && w.reaches(call.Args[param.Index])
	}
	for _, class := range method.Class.Nest() {
		for _, caller := range class.DeclaredMentioning(model.Called(method.Name)) {
			if caller.AnyCall(model.Called(method.Name), passes) {
				return true
			}
		}
	}
	return false
}

// mayName returns a test for the sketched calls, among those of its name, that may be of a method.
func mayName(method *model.Method) func(*model.Sketch) bool {
	return func(call *model.Sketch) bool {
		return (method.Flags.Has(model.Varargs) || len(call.Args) == len(method.Params())) && call.MayCall(method.Class.Name)
	}
}

func (w *sketchWalk) reachesResult(call *model.Sketch) bool {
	switch {
	case call.Name == "getClass" && len(call.Args) == 0:
		return false
	case call.Owner == "", call.Owner == "java.security.AccessController":
		return true
	case call.Owner == model.String, call.Owner == "java.util.Objects", call.Owner == model.JavaClass && call.Name == "cast":
		return w.reaches(call.Receiver) || slices.ContainsFunc(call.Args, w.reaches)
	case isBuilder(call.Owner) || call.Owner == "scala.collection.mutable.StringBuilder":
		return w.reachesBuilder(call)
	}
	owner := call.Method.Class.Lookup(call.Owner)
	return owner != nil && slices.ContainsFunc(owner.Ancestors(), func(class *model.Class) bool {
		return !class.IsJDK() && slices.ContainsFunc(class.MethodsNamed(call.Name), func(m *model.Method) bool { return !m.Flags.Has(model.Abstract | model.Native) })
	})
}

// reachesBuilder follows a builder that is made and finished in one expression. Any other may hold anything.
func (w *sketchWalk) reachesBuilder(link *model.Sketch) bool {
	for ; link != nil && (link.Op == model.Call || link.Op == model.New); link = link.Receiver {
		if slices.ContainsFunc(link.Args, w.reaches) {
			return true
		}
		if link.Op == model.New {
			return false
		}
	}
	return true
}

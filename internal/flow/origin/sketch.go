package origin

import (
	"slices"
	"sync/atomic"

	"cllint/model"
)

// MayInvolve reports whether one of the sketched values may have a source, or a part of its text, that matches.
// It answers without lowering anything, and so is true wherever [Path.Sources] or [Path.Texts] could go on into code
// that does not show. What they follow, it must follow too.
func MayInvolve(matches func(*model.Sketch) bool, values ...*model.Sketch) bool {
	return slices.ContainsFunc(values, func(s *model.Sketch) bool {
		return s != nil && (&sketchWalk{id: sketchWalks.Add(1), matches: matches, home: s.Method.Class.Outermost()}).reaches(s, nil)
	})
}

// maxSketchSteps is low, since giving up costs only the lowering of one method.
const maxSketchSteps = 150

var sketchWalks atomic.Uint64

type sketchWalk struct {
	id      uint64
	matches func(*model.Sketch) bool
	home    *model.Class
	away    bool // it has been to another top-level class
	seen    []sketchVisit
	steps   int
}

// A sketchVisit is a parameter of a method, or a field.
type sketchVisit struct {
	method *model.Method
	index  int
	field  *model.Field
}

// A sketchFrame is a call that the walk has entered.
type sketchFrame struct {
	call   *model.Sketch
	callee *model.Method
	outer  *sketchFrame
}

func (w *sketchWalk) reaches(s *model.Sketch, in *sketchFrame) bool {
	if s == nil || s.Type.IsPrimitive() && s.Type != model.Char {
		return false
	}
	if w.steps++; w.steps > maxSketchSteps || w.matches(s) {
		return true
	}
	w.away = w.away || s.Method.Class.Outermost() != w.home
	switch s.Op {
	case model.Opaque:
		return true
	case model.Phi:
		return s.Visit(w.id) && w.reachesAny(s.Args(), in)
	case model.Param:
		if in != nil && in.callee == s.Method {
			return s.Method.Flags.Has(model.Varargs) || w.reaches(in.call.Args()[s.Index], in.outer)
		}
		return w.isNew(sketchVisit{method: s.Method, index: s.Index}) && w.reachesCallers(s)
	case model.GetField:
		return w.reachesStores(s)
	case model.Call:
		return w.reachesResult(s, in)
	}
	return false
}

func (w *sketchWalk) reachesAny(values []*model.Sketch, in *sketchFrame) bool {
	return slices.ContainsFunc(values, func(s *model.Sketch) bool { return w.reaches(s, in) })
}

func (w *sketchWalk) isNew(visit sketchVisit) bool {
	if slices.Contains(w.seen, visit) {
		return false
	}
	w.seen = append(w.seen, visit)
	return true
}

// anySketchInNest reports whether a sketch of the word, anywhere in a top-level class, may pass a test.
func anySketchInNest(class *model.Class, word string, test func(*model.Sketch) bool) bool {
	return anySketch(class.NestMentioning(word), word, test)
}

func anySketch(methods []*model.Method, word string, test func(*model.Sketch) bool) bool {
	return slices.ContainsFunc(methods, func(m *model.Method) bool { return m.AnySketch(word, test) })
}

func (w *sketchWalk) reachesCallers(param *model.Sketch) bool {
	method := param.Method
	if method.Name == model.Constructor {
		return w.reachesMakers(param)
	}
	return method.IsLambda() || method.Flags.Has(model.Varargs|model.Synthetic) ||
		anySketchInNest(method.Class, model.Called(method.Name), func(call *model.Sketch) bool {
			return call.Op == model.Call && mayName(call, method) && w.reaches(call.Args()[param.Index], nil)
		})
}

// reachesMakers is reachesCallers for a constructor. Away from home, the object may have been made anywhere.
func (w *sketchWalk) reachesMakers(param *model.Sketch) bool {
	class, words := param.Method.Class, []string{param.Method.Class.Name.Unqualified()}
	if class.File.IsSource() {
		words = []string{class.SimpleName, "this", "super"}
	}
	passes := func(call *model.Sketch) bool {
		return param.Index < call.Arity && (call.Owner == "" || call.Owner == class.Name) && w.reaches(call.Args()[param.Index], nil)
	}
	if w.away || class.Flags.Has(model.Enum) || param.Method.Flags.Has(model.Varargs) {
		return true
	}
	if outer := class.Outer(); class.Nesting == model.Anonymous && outer != nil {
		return anySketch(outer.DeclaredMentioning(model.Called(words[0])), model.Called(words[0]), passes)
	}
	return slices.ContainsFunc(words, func(word string) bool { return anySketchInNest(class, model.Called(word), passes) })
}

// mayName reports whether a sketched call, which has the name of a method, may be of that method.
func mayName(call *model.Sketch, method *model.Method) bool {
	return (method.Flags.Has(model.Varargs) || call.Arity == len(method.Params())) && call.MayCall(method.Class.Name)
}

func (w *sketchWalk) reachesStores(load *model.Sketch) bool {
	owner := load.Method.Class.Lookup(load.Owner)
	if owner == nil || owner.IsJDK() {
		return false
	}
	field := owner.FindField(load.Name)
	if !isFollowed(field, load.Method.Class, w.home) || !w.isNew(sketchVisit{field: field}) {
		return false
	}
	word, stored := model.Assigned(field.Name), func(value *model.Sketch) bool { return w.reaches(value, nil) }
	if field.Flags.Has(model.Final) {
		return field.Type() == model.Char || anySketch(initializers(field), word, stored)
	}
	return field.Type() == model.Char || anySketchInNest(field.Class, word, stored)
}

// textKeepers are the other methods of String whose result is known to be made of their operands.
var textKeepers = []string{"concat", "format", "formatted", "intern", "join", "strip", "toString", "trim", "valueOf"}

func (w *sketchWalk) reachesResult(call *model.Sketch, in *sketchFrame) bool {
	switch {
	case call.Name == "getClass" && call.Arity == 0:
		return false
	case call.Owner == "", call.Owner == "java.security.AccessController":
		return true
	case call.Owner == model.String && call.Name == "replace" && call.Arity == 2:
		return w.reaches(call.Receiver, in) || w.reaches(call.Args()[1], in)
	case call.Owner == model.String && call.Name == "replaceAll" && call.Arity == 2: // whose text is not followed
		return w.reaches(call.Args()[1], in)
	case call.Owner == model.String && slices.Contains(textKeepers, call.Name),
		call.Owner == "java.util.Objects" && call.Name == "requireNonNull", call.Owner == model.JavaClass && call.Name == "cast":
		return w.reaches(call.Receiver, in) || w.reachesAny(call.Args(), in)
	case model.IsStringBuilder(call.Owner):
		return w.reachesBuilder(call, in)
	}
	owner := call.Method.Class.Lookup(call.Owner)
	return owner != nil && slices.ContainsFunc(owner.Ancestors(), func(class *model.Class) bool {
		return !class.IsJDK() && slices.ContainsFunc(class.MethodsNamed(call.Name), func(callee *model.Method) bool {
			return mayEnter(call, callee) && callee.AnySketch(model.Returned, func(result *model.Sketch) bool {
				return w.reaches(result, &sketchFrame{call, callee, in})
			})
		})
	})
}

// mayEnter reports whether [Path.Enter] may take a sketched call to run a method of its name.
func mayEnter(call *model.Sketch, callee *model.Method) bool {
	if callee.Flags.Has(model.Abstract|model.Native) || !mayName(call, callee) {
		return false
	}
	// The receiver may be super, or an object that is made on the spot.
	mayBeExact := call.Receiver != nil && slices.Contains([]model.Op{model.This, model.New, model.Phi, model.Opaque}, call.Receiver.Op)
	return isFixed(callee) || mayBeExact || callee.Class.Outermost() == call.Method.Class.Outermost()
}

// reachesBuilder follows a builder that is made and finished in one expression. Any other may hold whatever its
// method gives to some builder.
func (w *sketchWalk) reachesBuilder(last *model.Sketch, in *sketchFrame) bool {
	gives := func(call *model.Sketch) bool { return w.reachesAny(call.Args(), in) }
	for link := last; link != nil && (link.Op == model.New || link.Op == model.Call && model.IsStringBuilder(link.Owner)); link = link.Receiver {
		if given := gives(link); given || link.Op == model.New {
			return given
		}
	}
	return slices.ContainsFunc([]string{"append", "StringBuilder", "StringBuffer"}, func(name string) bool {
		return last.Method.AnySketch(model.Called(name), gives)
	})
}

// Package origin answers where a value comes from, where it goes, and what is known on the way.
//
// Start a [Path] with [Of]. [Path.Sources] follows it backwards and [Path.Uses] forwards: through casts, phis,
// fields that are assigned once, lambdas, and helpers in both directions. [Path.Texts] works out strings and
// [Path.Elements] the contents of arrays and lists. Each answer is itself a path, which remembers the calls that it
// went through, the conditions that held, and the steps to show to the user.
//
// Every walk is bounded. A value that is not followed any further is returned as it is, so a caller that does not
// recognise a source must take it as unknown.
package origin

import (
	"iter"
	"slices"

	"cllint/internal/lint"
	"cllint/model"
)

const (
	maxCrossings = 6    // calls and fields on one path; one that leads to another top-level class counts twice
	maxSteps     = 4000 // values visited by all the walks that start from one call of Of
)

// A Path is a value together with the way by which a walk came to it. It is not safe for concurrent use.
type Path struct {
	*model.Value

	prev      *Path
	same      bool         // prev holds the same object, and not one that this is made from or made into
	gate      gate         // where the object passes between prev and this
	crossing  *model.Value // the call or store by which it changes method, if it does
	crossings int
	frame     *frame
	steps     *int
}

// A frame is a call that a walk has entered, and so must leave by.
type frame struct {
	call *Path
	args []*model.Value // of the caller; they pair with the callee's Params, and are nil or missing where unknown
}

// Of starts a path at v.
func Of(v *model.Value) *Path { return &Path{Value: v, steps: new(int)} }

// Operand starts a path at an operand of user, with the conditions under which user runs.
func Operand(user, operand *model.Value) *Path { return Of(user).To(operand) }

// To continues the path at another value of the same method, such as an operand or a result.
func (p *Path) To(v *model.Value) *Path {
	next := p.pass(v, gate{from: p.Block})
	next.same = false
	return next
}

// pass continues the path at a value that holds the same object.
func (p *Path) pass(v *model.Value, through gate) *Path {
	return &Path{Value: v, prev: p, same: true, gate: through, crossings: p.crossings, frame: p.frame, steps: p.steps}
}

// cross is pass for a value of another method.
func (p *Path) cross(v, crossing, at *model.Value, in *frame) *Path {
	next := p.pass(v, gate{from: at.Block})
	next.crossing, next.frame = crossing, in
	if next.crossings++; v.Class().Outermost() != p.Class().Outermost() {
		next.crossings++
	}
	return next
}

// leave is pass for a value of the method that made the call which the path is in.
func (p *Path) leave(v, at *model.Value) *Path {
	next := p.pass(v, gate{from: at.Block})
	next.frame = p.frame.call.frame
	return next
}

func (p *Path) canCross() bool { return p.crossings < maxCrossings }

// Spent counts a step, and reports whether the walks from this path's start have taken too many.
// A recursion over paths ends if it asks at each level.
func (p *Path) Spent() bool {
	*p.steps++
	return *p.steps > maxSteps
}

// Trail yields the path itself and then each shorter one, back to its start.
func (p *Path) Trail() iter.Seq[*Path] {
	return func(yield func(*Path) bool) {
		for hop := p; hop != nil && yield(hop); hop = hop.prev {
		}
	}
}

// Carries reports whether v is one of the values that the object has gone by since the path last moved with [Path.To].
func (p *Path) Carries(v *model.Value) bool {
	for hop := range p.Trail() {
		if Same(hop.Value, v) {
			return true
		}
		if !hop.same {
			break
		}
	}
	return false
}

// Methods returns the methods that the path goes through.
func (p *Path) Methods() []*model.Method {
	var methods []*model.Method
	for hop := range p.Trail() {
		if !slices.Contains(methods, hop.Method()) {
			methods = append(methods, hop.Method())
		}
	}
	return methods
}

// Site returns the outermost call by which a source is passed down to the start of the path, or that start if it
// is not passed down. It is the place to blame: the helper is right for its other callers.
func (p *Path) Site() *model.Value {
	for hop := range p.Trail() {
		if hop.crossing != nil && hop.prev.Op == model.Param && hop.crossing.Op == model.Call {
			return hop.crossing
		}
	}
	return p.Start()
}

// Start returns the value that the path starts at.
func (p *Path) Start() *model.Value {
	for p.prev != nil {
		p = p.prev
	}
	return p.Value
}

// IsThroughField reports whether the object is stored in a field somewhere on the path.
func (p *Path) IsThroughField() bool {
	for hop := range p.Trail() {
		if hop.crossing != nil && hop.crossing.Op == model.SetField {
			return true
		}
	}
	return false
}

// Steps describes the calls and fields that the path goes through, from its end to its start.
func (p *Path) Steps() []lint.Step {
	var steps []lint.Step
	for hop := range p.Trail() {
		switch at := hop.crossing; {
		case at == nil:
		case at.Op == model.SetField && !at.TargetField().Flags.Has(model.Synthetic):
			steps = append(steps, lint.Stepf(at.Span, "kept in the field %s", at.Field.Name))
		case at.Op == model.Call && at.Callee.Kind != model.Init:
			steps = append(steps, lint.Stepf(at.Span, "passes through %s", at.Callee.Name))
		}
	}
	return slices.Compact(steps)
}

// StepsTo is [Path.Steps] for a finding at site. If that is not the start of the path, the start is the last step.
func (p *Path) StepsTo(site *model.Value, startLabel string) []lint.Step {
	steps := slices.DeleteFunc(p.Steps(), func(step lint.Step) bool { return step.At == site.Span })
	if site != p.Start() {
		steps = append(steps, lint.Step{At: p.Start().Span, Label: startLabel})
	}
	return steps
}

// StepsForward is [Path.Steps] from the start to the end.
func (p *Path) StepsForward() []lint.Step {
	steps := p.Steps()
	slices.Reverse(steps)
	return steps
}

// A visit is what one walk does not need to look at twice.
type visit struct {
	value *model.Value
	frame *frame
}

// Same reports whether two values may be taken for one: they are, or they read the same field or call the same
// method with the same operands. It suits the question whether code has tested what it then uses.
func Same(a, b *model.Value) bool { return same(a, b, 4) }

func same(a, b *model.Value, depth int) bool {
	a, b = a.Uncast(), b.Uncast()
	if a == b || a.Op != b.Op || depth == 0 {
		return a == b
	}
	switch a.Op {
	case model.Const:
		return a.Constant == b.Constant
	case model.ClassLiteral:
		return a.Subject == b.Subject
	case model.This:
		return a.Class() == b.Class()
	case model.GetField:
		if a.Field.Name != b.Field.Name || a.Field.Static && a.TargetField() != b.TargetField() {
			return false
		}
	case model.Call:
		if a.Callee.Name != b.Callee.Name || a.Callee.Kind == model.StaticCall && a.Callee.Owner != b.Callee.Owner && a.Target() != b.Target() {
			return false
		}
	case model.InstanceOf, model.Length, model.Concat, model.Arithmetic, model.GetElement:
		if a.Subject != b.Subject || a.Operator != b.Operator {
			return false
		}
	default:
		return false
	}
	return slices.EqualFunc(a.Args, b.Args, func(x, y *model.Value) bool { return same(x, y, depth-1) })
}

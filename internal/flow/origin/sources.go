package origin

import (
	"iter"
	"slices"

	"cllint/model"
)

// Sources returns the values that the path's value may be. Besides those that make an object, they include each
// parameter and field that code out of sight may also supply.
func (p *Path) Sources() []*Path { return p.SourcesUntil(func(*Path) bool { return false }) }

// SourcesUntil is [Path.Sources], but does not look behind the values for which stop is true.
func (p *Path) SourcesUntil(stop func(*Path) bool) []*Path { return slices.Collect(p.sources(stop)) }

// sources yields them as they are found, since each further one may take lowering more code.
func (p *Path) sources(stop func(*Path) bool) iter.Seq[*Path] {
	return func(yield func(*Path) bool) {
		var seen map[visit]bool
		var walk func(*Path) bool
		walk = func(hop *Path) bool {
			if seen[visit{hop.Value, hop.frame}] {
				return true
			}
			if stop(hop) || hop.Spent() {
				return yield(hop)
			}
			open := hop.isOpen()
			if open && !yield(hop) {
				return false
			}
			earlier, all := hop.back()
			if !open && (!all || len(earlier) == 0) && !yield(hop) {
				return false
			}
			if len(earlier) > 0 {
				if seen == nil {
					seen = map[visit]bool{}
				}
				seen[visit{hop.Value, hop.frame}] = true
			}
			return !slices.ContainsFunc(earlier, func(next *Path) bool { return !walk(next) })
		}
		walk(p)
	}
}

// isOpen reports whether the value is a parameter that code out of sight may supply.
func (p *Path) isOpen() bool {
	return p.Op == model.Param && p.frame == nil && !isConfined(p.Method())
}

// Find returns the sources that match.
func (p *Path) Find(matches func(*model.Value) bool) []*Path {
	sources := p.SourcesUntil(func(hop *Path) bool { return matches(hop.Value) })
	return slices.DeleteFunc(sources, func(source *Path) bool { return !matches(source.Value) })
}

// May reports whether some source matches.
func (p *Path) May(matches func(*model.Value) bool) bool {
	for source := range p.sources(func(hop *Path) bool { return matches(hop.Value) }) {
		if matches(source.Value) {
			return true
		}
	}
	return false
}

// Must reports whether the value can match, and is null when it does not.
func (p *Path) Must(matches func(*model.Value) bool) bool {
	return p.IsAlways(func(v *model.Value) bool { return v.IsNull() || matches(v) }) && p.May(matches)
}

// IsAlways reports whether every source matches.
func (p *Path) IsAlways(matches func(*model.Value) bool) (some bool) {
	for source := range p.sources(func(hop *Path) bool { return matches(hop.Value) }) {
		if some = matches(source.Value); !some {
			break
		}
	}
	return some
}

// back takes one step towards the sources, and reports whether there is no other way.
func (p *Path) back() (earlier []*Path, all bool) {
	switch p.Op {
	case model.Cast:
		return []*Path{p.pass(p.Args[0], gate{})}, true
	case model.Phi:
		for i, arg := range p.Args {
			earlier = append(earlier, p.pass(arg, gate{p.Block.Preds[i], p.Block}))
		}
		return earlier, true
	case model.This, model.Param:
		return p.arguments()
	case model.GetField:
		return p.assignments()
	case model.Call:
		if operand := returnedOperand(p.Value); operand != nil {
			return []*Path{p.pass(operand, gate{})}, true
		}
		for _, exit := range p.Enter(IsResult) {
			if exit.Value = exit.Args[0]; !exit.rulesOut(exit.frame.args) {
				earlier = append(earlier, exit)
			}
		}
	}
	return earlier, true
}

// returnedOperand returns the operand that a call of the JDK gives back as it is, or nil.
func returnedOperand(call *model.Value) *model.Value {
	switch {
	case len(call.Args) == 0:
	case call.Calls("java.util.Objects", "requireNonNull"), call.Calls(model.String, "intern", "toString"):
		return call.Args[0]
	case call.Calls(model.JavaClass, "cast"):
		return call.Argument(0)
	case call.Args[0].Calls("java.util.Optional", "ofNullable") && call.Calls("java.util.Optional", "orElse") && call.LastArgument().IsNull():
		return call.Args[0].Argument(0)
	}
	return nil
}

// arguments steps from a parameter to what callers pass for it.
func (p *Path) arguments() (earlier []*Path, all bool) {
	position := slices.Index(p.Block.Body.Params, p.Value)
	if p.frame != nil {
		if arg := at(p.frame.args, position); arg != nil {
			earlier = append(earlier, p.leave(arg, p.frame.call.Value))
		}
		return earlier, true
	}
	if p.Op == model.This || !p.canCross() {
		return nil, false
	}
	sites, all := Callers(p.Method())
	for _, site := range sites {
		_, args := Callee(site)
		if p.rulesOut(args) {
			continue
		}
		if arg := at(args, position); arg != nil {
			earlier = append(earlier, p.cross(arg, site, site, nil))
		} else {
			all = false
		}
	}
	return earlier, all
}

// rulesOut reports whether a caller's constant arguments fail a test of the parameters that lies on the path.
func (p *Path) rulesOut(args []*model.Value) bool {
	isConstant := func(arg *model.Value) bool { return arg != nil && arg.Uncast().Op == model.Const }
	return slices.ContainsFunc(args, isConstant) && slices.ContainsFunc(p.Conditions(), func(c Condition) bool {
		arg := at(args, slices.Index(p.Block.Body.Params, c.X))
		return arg != nil && c.HoldsFor(arg.Uncast()) == model.No
	})
}

// IsSkippedFor reports whether a call of v's method has constant arguments that keep v from running.
func IsSkippedFor(v, call *model.Value) bool {
	callee, args := Callee(call)
	return callee == v.Method() && Operand(v, v).rulesOut(args)
}

func at(values []*model.Value, i int) *model.Value {
	if i < 0 || i >= len(values) {
		return nil
	}
	return values[i]
}

// assignments steps from a field to what is stored in it.
func (p *Path) assignments() (earlier []*Path, all bool) {
	if !p.canCross() {
		return nil, false
	}
	field := p.TargetField()
	if !isFollowed(field, p.Class(), p.Start().Class().Outermost()) || p.isOfOneConstant(field) {
		return nil, false
	}
	stores := settled(field)
	if len(stores) == 0 {
		return nil, false
	}
	constructor, in := p.construction()
	for _, store := range stores {
		if store.Block.Body == constructor {
			return []*Path{p.cross(Stored(store), store, store, in)}, true
		}
		earlier = append(earlier, p.cross(Stored(store), store, store, nil))
	}
	return earlier, field.Flags.Has(model.Final | model.Private)
}

// isFollowed reports whether a walk that started in one top-level class looks behind a field that some class reads.
func isFollowed(field *model.Field, reader, home *model.Class) bool {
	return field != nil && !field.Class.IsJDK() && (field.Flags.Has(model.Final) || field.Class.Outermost() == home || reader.IsLoader())
}

// isOfOneConstant reports whether a field is read from an enum constant that the code has chosen. What the other
// constants hold says nothing of that one.
func (p *Path) isOfOneConstant(field *model.Field) bool {
	return field.Class.Flags.Has(model.Enum) && !p.Field.Static && (p.frame != nil || p.Args[0].Op != model.This)
}

// construction returns the constructor that built the object of a GetField, if the path has seen it made.
func (p *Path) construction() (*model.Body, *frame) {
	if p.Field.Static {
		return nil, nil
	}
	object := p.To(p.Args[0].Uncast())
	if object.Op == model.This && object.frame != nil && at(object.frame.args, 0) != nil {
		object = object.leave(object.frame.args[0].Uncast(), object.frame.call.Value)
	}
	if object.Op == model.GetField && object.Field.Static {
		if constant, all := object.assignments(); all && len(constant) == 1 {
			object = constant[0]
		}
	}
	if object.Op != model.New {
		return nil, nil
	}
	return object.enter()
}

// IsResult reports whether v returns a value.
func IsResult(v *model.Value) bool { return v.Op == model.Return && len(v.Args) == 1 }

// Results returns the sources of what a method returns. Each path starts at the return statement.
func Results(method *model.Method) []*Path {
	var sources []*Path
	for v := range method.Body().Values() {
		if IsResult(v) {
			sources = append(sources, Operand(v, v.Args[0]).Sources()...)
		}
	}
	return sources
}

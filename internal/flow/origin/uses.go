package origin

import (
	"slices"

	"cllint/model"
)

// A Use is an instruction that is given an object, and the path by which the object got there.
type Use struct {
	*Path
	By *model.Value
	// Followed says that whatever By does with the object is among the uses too: it is a call of a helper in view,
	// a return to known callers, or a store to a field that only its own class can read.
	Followed bool
}

// Result continues the path at the value that the use gives.
func (u Use) Result() *Path {
	result := u.To(u.By)
	result.gate = gate{from: u.By.Block}
	return result
}

// IsReceiver reports whether the use calls a method or reaches a field of the object.
func (u Use) IsReceiver() bool { return u.By.Receiver() == u.Value }

// Uses returns what is done with the path's value, in its own method and beyond.
func (p *Path) Uses() []Use { return p.uses(true) }

// LocalUses returns what its own method does with v, through casts and phis.
func LocalUses(v *model.Value) []Use { return Of(v).uses(false) }

func (p *Path) uses(far bool) []Use {
	var uses []Use
	seen := map[visit]bool{}
	var walk func(*Path)
	walk = func(hop *Path) {
		if seen[visit{hop.Value, hop.frame}] {
			return
		}
		seen[visit{hop.Value, hop.frame}] = true
		for _, user := range hop.Value.Uses {
			later, followed := hop.within(user), true
			if later == nil {
				followed = false
				if far && !hop.Spent() {
					later, followed = hop.beyond(user)
				}
			}
			if user.Op != model.Phi && !hop.isRuledOut(user) {
				uses = append(uses, Use{hop, user, followed})
			}
			for _, next := range later {
				walk(next)
			}
		}
	}
	walk(p)
	return uses
}

// isRuledOut reports whether the arguments of the call that the path is in keep a user from running.
func (p *Path) isRuledOut(user *model.Value) bool {
	return p.frame != nil && Operand(user, p.Value).rulesOut(p.frame.args)
}

// within steps to a user that holds the same object.
func (p *Path) within(user *model.Value) []*Path {
	switch {
	case user.Op == model.Phi:
		through := gate{user.Block.Preds[slices.Index(user.Args, p.Value)], user.Block}
		return []*Path{p.pass(user, through)}
	case user.Op == model.Cast, user.Op == model.Call && returnedOperand(user) == p.Value:
		return []*Path{p.pass(user, gate{from: user.Block})}
	}
	return nil
}

// beyond steps to where a user takes the object in other methods, and reports whether that is all.
func (p *Path) beyond(user *model.Value) (later []*Path, all bool) {
	switch user.Op {
	case model.Call, model.New, model.Closure:
		if user.Receiver() != p.Value {
			return p.parameters(user)
		}
	case model.Return:
		return p.results(user)
	case model.SetField:
		if Stored(user) != p.Value || !p.canCross() || !slices.Contains(settled(user.TargetField()), user) {
			break
		}
		for _, load := range Loads(user.TargetField()) {
			later = append(later, p.cross(load, user, user, nil))
		}
		return later, user.TargetField().Flags.Has(model.Private | model.Synthetic)
	}
	return later, false
}

func (p *Path) parameters(call *model.Value) (later []*Path, all bool) {
	body, in := p.To(call).enter()
	if body == nil {
		return nil, false
	}
	for i, arg := range in.args {
		if param := at(body.Params, i); arg == p.Value && param != nil {
			later = append(later, p.cross(param, call, call, in))
		}
	}
	return later, len(later) > 0
}

func (p *Path) results(exit *model.Value) (later []*Path, all bool) {
	if p.frame != nil {
		if call := p.frame.call; call.Op == model.Call {
			return []*Path{p.leave(call.Value, exit)}, true
		}
		return nil, false
	}
	if !p.canCross() {
		return nil, false
	}
	method := p.Method()
	all = method.IsLambda() || method.Flags.Has(model.Private) || method.Class.Nesting == model.Anonymous
	for _, site := range RunFrom(method) {
		if callee, _ := Callee(site); site.Op == model.Call && callee == method {
			later = append(later, p.cross(site, site, exit, nil))
		} else {
			all = false
		}
	}
	return later, all && len(later) > 0
}

// Dereferences reports whether the use throws if the object is null.
func (u Use) Dereferences() bool {
	switch by := u.By; by.Op {
	case model.Length, model.GetElement, model.SetElement, model.MonitorEnter:
		return by.Args[0] == u.Value
	case model.Call:
		return u.IsReceiver() || by.Calls("java.util.Objects", "requireNonNull") && by.Args[0] == u.Value
	}
	return u.IsReceiver()
}

// Outermost returns the call by which the object is passed down to the use, or else the use itself.
// It is the place to blame: the helper is right for its other callers.
func (u Use) Outermost() *model.Value {
	at := u.By
	for in := u.frame; in != nil; in = in.call.frame {
		if in.call.Op != model.Closure {
			at = in.call.Value
		}
	}
	return at
}

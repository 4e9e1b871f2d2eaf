package contextloader

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// mayMirrorSet reports whether a branch that skips a finally block's restore may be taken only when nothing was set:
// it tests what the helper that sets has returned, that helper has a condition, which the walk cannot match, or another
// helper is asked about the old loader.
func (w *walk) mayMirrorSet(s state, c origin.Condition, taken *model.Block) bool {
	isConditional := s.set.Method() != w.method && len(origin.Conditions(s.set)) > 0
	judgesOld := c.X.Op == model.Call && w.isGivenOld(s, c.X) && !api.IsStandard(c.X)
	return (c.X == s.set || c.Y == s.set || isConditional || judgesOld) && len(w.inFinally) > 0 &&
		slices.ContainsFunc(s.block.Succs, func(other *model.Block) bool { return other != taken && w.setsAtOnce(other) })
}

// setsAtOnce reports whether the code that starts at a block sets the loader before it does any work or makes a choice.
func (w *walk) setsAtOnce(block *model.Block) bool {
	for ; len(block.Preds) == 1; block = block.Succs[0] {
		for _, v := range block.Values {
			if _, isEvent := w.events[v]; isEvent {
				return true
			}
			if v.Callee != nil && v.Op != model.Closure && !isHarmless(v, true) {
				return false
			}
		}
		if len(block.Succs) != 1 {
			break
		}
	}
	return false
}

// callersRestore reports whether a method has callers in its own top-level class, and each of them sets the loader
// in a handler around the call.
func callersRestore(method *model.Method) bool {
	sites := slices.Clone(origin.RunFrom(method))
	for i, site := range sites {
		if site.Op == model.Closure && len(site.Uses) == 1 && site.Uses[0].Op == model.Call && site.Uses[0].Callee.Name == "forEach" {
			sites[i] = site.Uses[0]
		}
	}
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool {
		return !origin.Everywhere(site, func(at *model.Value) bool {
			return slices.ContainsFunc(at.Handlers(), func(handler model.Handler) bool {
				return slices.ContainsFunc(origin.Onward(handler.Block), func(b *model.Block) bool {
					return slices.ContainsFunc(b.Values, api.SetsContextLoader)
				})
			})
		})
	})
}

package contextloader

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// isLikelyToThrow reports whether a call shows that it can fail: it declares an exception that is not caught, throws
// a new one itself, or runs a task or a callback.
func isLikelyToThrow(call *model.Value) bool {
	target := call.Target()
	switch {
	case target == nil:
		return false
	case len(target.Signature().Throws) > 0:
		return slices.ContainsFunc(target.Signature().Throws, func(t model.Type) bool { return origin.Catcher(call, t) == nil })
	case target.Class.IsJDK():
		return runsTask(call) || call.Callee.Owner.Package() == "java.util.function" || call.Calls("java.util.ServiceLoader") ||
			strings.HasPrefix(target.Name, "parse") || target.Name == "requireNonNull"
	case target.Flags.Has(model.Abstract):
		return !isGetter(call) && (call.Args[0].Uncast().Op == model.Param || isBeforeTry(call))
	}
	return origin.InMethod(target, func(v *model.Value) bool { return v.Op == model.Throw && v.Args[0].Op == model.New })
}

// expects reports whether a handler takes an exception that a call declares.
func expects(handler model.Handler, call *model.Value) bool {
	return call.Callee != nil && call.Target() != nil &&
		slices.ContainsFunc(call.Target().Signature().Throws, func(t model.Type) bool { return origin.Catcher(call, t) == handler.Block })
}

// isBeforeTry reports whether a call comes before the try block whose finally sets the context loader.
func isBeforeTry(call *model.Value) bool {
	return origin.InMethod(call.Method(), func(v *model.Value) bool {
		return api.SetsContextLoader(v) && isInFinally(v) && call.Block.Dominates(v.Block) && !isInFinally(call)
	})
}

// mayMirrorSet reports whether a branch that skips a finally block's restore may be taken only when nothing was set,
// since it tests what the helper that sets has returned.
func (w *walk) mayMirrorSet(s state, c origin.Condition, taken *model.Block) bool {
	return (c.X == s.set || c.Y == s.set) && w.hasFinally(s.set) &&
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

// isMeantToStay reports whether a loader that a method never takes back looks installed for the rest of the thread's
// life, and not lent to it for one job.
func isMeantToStay(set, loader *model.Value) bool {
	method := set.Method()
	isWorkerLoop := method.Is("run") && set.Block.Reaches(set.Block)
	savesInVain := func(v *model.Value) bool { return api.IsContextLoader(v) && len(v.Uses) == 0 }
	switch {
	case origin.InMethod(method, savesInVain):
		return false
	case isWorkerLoop, isLauncher(method):
		return true
	}
	isLent := origin.InMethod(method, runsTask) && !runsOnOwnPool(method)
	return !isLent && (loader == nil || !isHandedIn(loader) && !isThrowaway(loader))
}

func runsTask(v *model.Value) bool {
	return v.Calls("java.lang.Runnable", "run") || v.Calls("java.util.concurrent.Callable", "call")
}

// isLauncher reports whether a method helps to start a program: its class looks a main method up, or has one that
// leads to it.
func isLauncher(method *model.Method) bool {
	leadsHere := func(entry *model.Method) bool {
		return api.IsEntryPoint(entry) && (entry == method || slices.ContainsFunc(origin.Reach(entry), func(v *model.Value) bool { return v.Method() == method }))
	}
	return slices.ContainsFunc(method.Class.Outermost().Methods, leadsHere) || origin.InNest(method.Class, model.Quoted("main"), func(v *model.Value) bool {
		text, _ := v.Text()
		return text == "main"
	})
}

// maxGetters is how many getters may lead to a loader that is handed in: job.getPlugin().getClassLoader().
const maxGetters = 2

// holderOf returns the object whose getters lead to a loader, or else the loader. An object's class does not count:
// its loader is the usual way for a plugin to name its own.
func holderOf(loader *model.Value) *model.Value {
	holder := loader.Uncast()
	for range maxGetters {
		if holder.Op == model.Call && isGetter(holder) && !api.IsGetClass(holder) {
			holder = holder.Receiver().Uncast()
		}
	}
	return holder
}

// isHandedIn reports whether a loader is reached from a parameter, or from an instance field that the method does not
// fill itself, and so differs from job to job.
func isHandedIn(loader *model.Value) bool {
	holder := holderOf(loader)
	if holder.Op != model.GetField {
		return holder.Op == model.Param
	}
	fills := func(v *model.Value) bool {
		return v.Op == model.SetField && v.Field.Name == holder.Field.Name && holderOf(origin.Stored(v)).Op != model.Param
	}
	return !holder.Field.Static && !slices.ContainsFunc(origin.Reach(loader.Method()), fills)
}

// isThrowaway reports whether a loader is made on the spot and kept in no field, so that it serves one call only.
func isThrowaway(loader *model.Value) bool {
	loader = loader.Uncast()
	isKept := func(use origin.Use) bool { return use.By.Op == model.SetField || origin.IsResult(use.By) }
	return (loader.Op == model.New || api.MakesURLLoader(loader)) && !slices.ContainsFunc(origin.LocalUses(loader), isKept)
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

// isNamedOld reports whether a loader comes from a field or a getter whose name says that it was saved earlier.
func isNamedOld(loader *model.Value) bool {
	var name string
	switch loader.Op {
	case model.GetField:
		name = strings.TrimPrefix(loader.Field.Name, "val$")
	case model.Call:
		name = loader.Callee.Name
	}
	name = strings.TrimPrefix(strings.ToLower(name), "get")
	return slices.ContainsFunc([]string{"orig", "old", "prev", "saved"}, func(word string) bool { return strings.HasPrefix(name, word) })
}

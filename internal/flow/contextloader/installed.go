package contextloader

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

func (l *Leak) looksInstalled() bool {
	return l != nil && l.Cause == Never && (l.inner.looksInstalled() || isMeantToStay(l.first, l.loader))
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
	case isWorkerLoop:
		return true
	}
	isLent := origin.InMethod(method, runsTask) && !runsOnOwnPool(method)
	return !isLent && (loader == nil || !isHandedIn(loader) && !isThrowaway(loader)) || isLauncher(method)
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
	return slices.ContainsFunc(method.Class.Outermost().Methods(), leadsHere) || origin.InNest(method.Class, model.Quoted("main"), func(v *model.Value) bool {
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

// isHandedIn reports whether a loader is reached from a parameter, and so differs from call to call. One in a field or
// a closure may be the one that the thread should have, and so may one that is passed to a method with no result.
func isHandedIn(loader *model.Value) bool {
	method := loader.Method()
	return holderOf(loader).Op == model.Param && !method.IsLambda() && (loader.Uncast().Op != model.Param || method.Result() != model.Void)
}

// isThrowaway reports whether a loader is made on the spot and kept in no field, so that it serves one call only. One
// on top of the thread's own is the usual way to add to the class path for good.
func isThrowaway(loader *model.Value) bool {
	loader = loader.Uncast()
	isKept := func(use origin.Use) bool { return use.By.Op == model.SetField || origin.IsResult(use.By) }
	return (loader.Op == model.New || api.MakesURLLoader(loader)) && !slices.ContainsFunc(origin.LocalUses(loader), isKept) &&
		!slices.ContainsFunc(loader.Args, api.IsContextLoader)
}

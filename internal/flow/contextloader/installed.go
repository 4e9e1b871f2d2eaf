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
	keeps := func(use origin.Use) bool { return use.By.Op == model.SetField || origin.IsResult(use.By) }
	return (loader.Op == model.New || api.MakesURLLoader(loader)) && !slices.ContainsFunc(origin.LocalUses(loader), keeps)
}

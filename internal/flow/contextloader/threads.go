package contextloader

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/flow/users"
	"cllint/model"
)

// ownsThread reports whether the thread that runs a method is there for it alone.
func (a *analysis) ownsThread(method *model.Method) bool { return a.owns(method, maxHelpers+1) }

func (a *analysis) owns(method *model.Method, depth int) bool {
	class := method.Class
	if api.IsEntryPoint(method) || class.Is(api.Thread) && (method.Is("run") || method.Is("onStart")) {
		return true
	}
	sites, _ := origin.Callers(method)
	isTask := method.Is("run") && !method.IsStatic()
	if isTask {
		sites = append(sites, users.Instances(class)...)
	}
	isOwned := func(site *model.Value) bool {
		if site.Op == model.Closure || isTask && site.Op != model.Call {
			return startsThread(site)
		}
		return depth > 0 && isHelper(method) && a.owns(site.Method(), depth-1)
	}
	if len(sites) == 0 && method.Flags.Has(model.Private) && method.IsStatic() && !method.IsLambda() {
		return true // only the JVM or a launcher's reflection can call it
	}
	if isTask && origin.InNest(class, "Thread", func(v *model.Value) bool { return v.Op == model.This && v.Class() == class && startsThread(v) }) {
		return true
	}
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool { return !isOwned(site) })
}

// isHelper reports whether a method is for its own class to call: it is private, or a part of a launcher.
func isHelper(method *model.Method) bool {
	return method.Flags.Has(model.Private) || slices.ContainsFunc(method.Class.Methods(), api.IsEntryPoint)
}

// startsThread reports whether a task is given to a new thread, and to nothing else that could run it.
func startsThread(task *model.Value) bool {
	started := false
	for _, use := range origin.Of(task).Uses() {
		switch by := use.By; {
		case use.IsReceiver() || by.Callee == nil:
		case by.Creates(api.Thread), by.Calls(api.Thread, model.Constructor, "startVirtualThread"),
			by.Calls("java.lang.Thread$Builder", "start", "unstarted"), by.Calls("java.util.concurrent.ThreadFactory", "newThread"):
			started = true
		case by.Calls("java.util.concurrent.Executor"):
			return false
		}
	}
	return started
}

// runsOnOwnPool reports whether a method is a task that its top-level class gives only to executors of its own making.
func runsOnOwnPool(method *model.Method) bool {
	isMade := func(v *model.Value) bool {
		return v.Calls("java.util.concurrent.Executors") || v.Creates("java.util.concurrent.ThreadPoolExecutor")
	}
	isSubmission := func(use origin.Use) bool { return use.By.Calls("java.util.concurrent.Executor") && !use.IsReceiver() }
	submitted := false
	for _, task := range origin.RunFrom(method) {
		for _, use := range origin.LocalUses(task) {
			if submitted = true; !isSubmission(use) || !origin.Of(use.By.Receiver()).Must(isMade) {
				return false
			}
		}
	}
	return submitted
}

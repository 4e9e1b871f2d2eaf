package concurrency

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// not-parallel-capable reports a loader that is known to be unregistered and makes no attempt to register, as a
// warning where its code shows that this does harm. It skips a loader that could not register, for a superclass
// outside the checked code, and one that says it wants a single lock.
var notParallelCapable = &lint.Rule{
	ID:       "not-parallel-capable",
	Faults:   []*lint.Fault{expectsNameLocks, asksPeerUnderMonitor, losesRegistration, loadsSerially},
	Requires: loadpath.Requires,
	Check:    checkNotParallelCapable,
	Fixable:  true,
}

const helpRegister = "add static { registerAsParallelCapable(); } once the loader's own state is safe for concurrent use"

var (
	expectsNameLocks = &lint.Fault{
		Level: lint.Warning,
		Label: "is not registered",
		Why:   "the JVM locks the whole loader for every class, so threads wait for each other and can deadlock",
		Help:  helpRegister,
	}
	asksPeerUnderMonitor = &lint.Fault{
		Level: lint.Warning,
		Label: "is not registered",
		Why:   "if that loader asks back on another thread, each holds its own monitor and waits for the other's",
		Help:  helpRegister,
	}
	losesRegistration = &lint.Fault{
		Level: lint.Warning,
		Label: "is not registered",
		Why:   "registration is not inherited, so this loader locks as a whole where its superclass locks by name",
		Help:  helpRegister,
	}
	loadsSerially = &lint.Fault{
		Level: lint.Note,
		Label: "is not registered",
		Why:   "threads that load different classes wait for each other",
		Help:  helpRegister,
	}
)

func checkNotParallelCapable(pass *lint.Pass) {
	for _, loader := range loadpath.Of(pass) {
		if loader.Parallel != model.No || loader.Registration.Attempted || !loader.Registration.Possible || locksOnItself(loader) {
			continue
		}
		if finding := judgeUnregistered(loader); finding.Fault != nil {
			pass.Flag(finding.With(fixUnregistered(pass, loader)))
		}
	}
}

func judgeUnregistered(loader *loadpath.Loader) lint.Finding {
	class := loader.Class
	finding := func(fault *lint.Fault, what string, steps ...lint.Step) lint.Finding {
		return lint.Finding{Fault: fault, At: class.Span, Message: class.String() + " " + what, Steps: steps}
	}
	if at := nameLockUse(class); at.IsValid() {
		return finding(expectsNameLocks, "uses getClassLoadingLock, but is not registered as parallel capable", lint.Step{At: at, Label: "expects a lock for each name"})
	}
	if asks := peerRequests(loader); len(asks) > 0 {
		return finding(asksPeerUnderMonitor, "is not parallel capable, and asks another loader while it holds its own monitor", asks[0].Steps(class.Span, asks[0].Describe())...)
	}
	switch super := class.Superclass(); {
	case class.Nesting == model.Anonymous:
	case !super.IsJDK() && loader.Registration.Super.Parallel == model.Yes:
		return finding(losesRegistration, "is not registered as parallel capable, though its superclass "+super.String()+" is")
	case overridesClassLookup(class), super.Name == api.URLClassLoader && !definer.Defines(class):
		return finding(loadsSerially, "is not parallel capable, so it loads one class at a time")
	}
	return lint.Finding{}
}

func overridesClassLookup(class *model.Class) bool {
	return class.Method("findClass", model.String) != nil || slices.ContainsFunc(class.Methods(), loadpath.IsLoadClass)
}

// locksOnItself reports whether getClassLoadingLock is overridden to return the loader.
func locksOnItself(loader *loadpath.Loader) bool {
	body := loader.Effective("getClassLoadingLock", model.String).Body()
	for v := range body.Values() {
		if v.Op == model.Return && v.Args[0].Uncast().Op != model.This {
			return false
		}
	}
	return body != nil
}

// nameLockUse returns where a class overrides or calls getClassLoadingLock.
func nameLockUse(class *model.Class) model.Span {
	if method := class.Method("getClassLoadingLock", model.String); method != nil {
		return method.Span
	}
	for _, method := range class.MethodsMentioning("getClassLoadingLock") {
		for v := range method.Body().Values() {
			if v.Calls(model.ClassLoader, "getClassLoadingLock") && v.Args[0].Uncast().Op == model.This {
				return v.Span
			}
		}
	}
	return model.Span{}
}

// peerRequests returns where a loader, holding its monitor, asks one that may ask back.
func peerRequests(loader *loadpath.Loader) []*loadpath.Event {
	asks := loader.Where(func(e *loadpath.Event) bool { return asksPeer(loader, e) })
	// With no classes of its own, a view of older loaders has nothing that they would ask it for.
	if len(asks) > 0 && !loader.Has(loadpath.Definition, loadpath.JarLookup) && definer.KeepsOnlyOlder(loader.Class) {
		return slices.DeleteFunc(asks, func(e *loadpath.Event) bool { return e.To == loadpath.Peer })
	}
	return asks
}

func asksPeer(loader *loadpath.Loader, e *loadpath.Event) bool {
	if e.Kind != loadpath.Delegation || e.To != loadpath.Peer && e.To != loadpath.Context || e.Locks.Monitor() == nil {
		return false
	}
	site := loader.OwnSite(e.Site)
	return site.At != nil && loader.Holder(site) == loader.Class
}

package concurrency

import (
	"slices"

	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// wrong-lock proves that a loader holds the wrong lock on every path to some delegation or own lookup, so it skips
// a lock that a condition chooses. It also skips what missing-loaded-check and unlocked-define report.
var wrongLock = &lint.Rule{
	ID:       "wrong-lock",
	Faults:   []*lint.Fault{monitorInRegistered, secondLock},
	Requires: loadpath.Requires,
	Check:    checkWrongLock,
	Fixable:  true,
}

var (
	monitorInRegistered = &lint.Fault{
		Level: lint.Warning,
		Label: "locks the whole loader",
		Why:   "classes load one at a time after all, and two such loaders that ask each other deadlock",
		Help:  "lock on getClassLoadingLock(name) instead",
	}
	secondLock = &lint.Fault{
		Level: lint.Warning,
		Label: "is taken without the loader's monitor",
		Why:   "the JVM takes the monitor and then this lock, while an explicit call needs them in the other order: they deadlock",
		Help:  "lock on the JDK's getClassLoadingLock(name), or register the loader as parallel capable",
	}
)

func checkWrongLock(pass *lint.Pass) {
	reported := map[*model.Class]bool{}
	for loader := range loadpath.InUse(loadpath.Of(pass)) {
		e, lock := wronglyLocked(loader)
		if e == nil || len(uncheckedLookups(loader)) > 0 || len(unlockedLookups(loader)) > 0 {
			continue
		}
		if class, at := placeLock(loader, lock); class != nil && !reported[class] {
			reported[class] = true
			offence := loadpath.Offence{Loader: loader, Class: class, Event: e, At: at}
			fixes := fixWrongLock(pass, loader, lock)
			if loader.Parallel == model.Yes {
				pass.Flag(offence.Finding(monitorInRegistered, "%s is parallel capable, but holds its own monitor while it loads a class", class).With(fixes))
			} else {
				pass.Flag(offence.Finding(secondLock, "%s is not parallel capable, but defines classes under a lock other than its own monitor", class).With(fixes))
			}
		}
	}
}

// A place groups the events that differ only in the branches that led to them.
type place struct {
	kind       loadpath.Kind
	at         *model.Value
	entry      *model.Method
	inOverride bool
}

func placeOf(e *loadpath.Event) place {
	return place{e.Kind, e.Visible().At, e.Entry(), e.InOverride()}
}

// wronglyLocked returns an event that always happens under a wrong lock, and that lock.
func wronglyLocked(loader *loadpath.Loader) (*loadpath.Event, *loadpath.Lock) {
	events := loader.Where(func(e *loadpath.Event) bool { return e.IsOwnLookup() || e.Kind == loadpath.Delegation })
	sometimesRight := map[place]bool{}
	for _, e := range events {
		if wrongLockAt(loader, e) == nil {
			sometimesRight[placeOf(e)] = true
		}
	}
	for _, e := range events {
		if lock := wrongLockAt(loader, e); lock != nil && !sometimesRight[placeOf(e)] && !hasAlternative(lock, events) {
			return e, lock
		}
	}
	return nil, nil
}

func wrongLockAt(loader *loadpath.Loader, e *loadpath.Event) *loadpath.Lock {
	if loader.Parallel == model.Yes {
		return e.Locks.Monitor()
	}
	// That the JDK's loadClass takes the monitor inside the other lock is no help: that is the wrong order.
	first := e.Locks.Find(func(lock *loadpath.Lock) bool { return lock.Kind != loadpath.MapLock })
	holdsMonitor := e.Locks.Find(func(lock *loadpath.Lock) bool { return lock.Kind == loadpath.OwnMonitor && lock.At != nil }) != nil
	switch {
	case loader.Parallel != model.No || !e.IsOwnLookup() || holdsMonitor || e.Facts.Has(loadpath.UnseenLock):
	case first == nil || first.Kind != loadpath.NameLock && first.Kind != loadpath.CommonLock:
	case !first.IsLoadingLock || inheritsNameLocks(loader):
		return first
	}
	return nil
}

// inheritsNameLocks reports whether getClassLoadingLock was written for a registered superclass.
func inheritsNameLocks(loader *loadpath.Loader) bool {
	return loader.Registration.Super.Parallel == model.Yes && loader.Class.Method("getClassLoadingLock", model.String) == nil
}

// hasAlternative reports whether the other side of some branch takes a lock of another kind, which may be hand-made.
func hasAlternative(lock *loadpath.Lock, events []*loadpath.Event) bool {
	isElsewhere := func(other loadpath.Site) bool {
		return other.In == lock.In && (other.At == lock.At || !origin.Precedes(other.At, lock.At) && !origin.Precedes(lock.At, other.At))
	}
	return lock.At != nil && slices.ContainsFunc(events, func(e *loadpath.Event) bool {
		return e.Locks.Find(func(other *loadpath.Lock) bool { return other.Kind != lock.Kind && isElsewhere(other.Site) }) != nil ||
			e.IsOwnLookup() && e.InOverride() && e.Facts.Has(loadpath.UnseenLock) && e.Innermost(isElsewhere).In != nil
	})
}

// placeLock returns the class to blame for a lock and the code to point at, or nil if that is in a library.
func placeLock(loader *loadpath.Loader, lock *loadpath.Lock) (*model.Class, model.Span) {
	if lock.IsLoadingLock && loader.Parallel == model.No {
		return loader.Class, loader.Class.Span
	}
	if override := loader.Effective("getClassLoadingLock", model.String); lock.IsLoadingLock && override.Class.IsChecked() {
		return override.Class, override.Span
	}
	site := loader.OwnSite(lock.Site)
	switch {
	case site.At == nil:
		return nil, model.Span{}
	case loader.Ancestor(loader.Holder(site)).Parallel != loader.Parallel:
		return loader.Class, loader.Class.Span // the lock is right for the superclass
	}
	return loader.Holder(site), site.Span()
}

package loadpath

import (
	"iter"
	"slices"

	"cllint/model"
)

// A LockKind says which requests a lock keeps apart.
type LockKind uint8

// The kinds of lock.
const (
	UnknownLock LockKind = iota
	OwnMonitor           // the loader itself
	NameLock             // one for each class name
	CommonLock           // some other object that all requests share
	MapLock              // the one that a concurrent map holds while it computes a value
)

// A Lock is a monitor or a java.util.concurrent lock that is held.
type Lock struct {
	// Site is where it is taken.
	Site
	Kind LockKind
	// IsLoadingLock says that getClassLoadingLock returned it.
	IsLoadingLock bool

	explicit bool
	field    *model.Field
	outer    *Lock
}

// All yields the locks that are held, the latest first. It may be called on nil.
func (l *Lock) All() iter.Seq[*Lock] {
	return func(yield func(*Lock) bool) {
		for l := l; l != nil && yield(l); {
			l = l.outer
		}
	}
}

// Find returns the earliest held lock that matches, or nil.
func (l *Lock) Find(matches func(*Lock) bool) (found *Lock) {
	for lock := range l.All() {
		if matches(lock) {
			found = lock
		}
	}
	return found
}

// Monitor returns the earliest hold on the loader's own monitor, or nil.
func (l *Lock) Monitor() *Lock {
	return l.Find(func(lock *Lock) bool { return lock.Kind == OwnMonitor })
}

// OnlyPerName reports whether nothing that is held keeps two different names apart.
func (l *Lock) OnlyPerName() bool {
	return l.Find(func(lock *Lock) bool { return lock.Kind != NameLock }) == nil
}

func (l *Lock) count() (n int8) {
	for range l.All() {
		n++
	}
	return n
}

// maxLocks bounds the locks of a path, or a loop that takes one would never settle.
const maxLocks = 8

// acquire returns the path on which an object's monitor is held, or with explicit the Lock that it is.
func (w *walker) acquire(p path, target value, at Site, explicit bool) path {
	lock := Lock{Site: at, Kind: w.lockKind(target), IsLoadingLock: target.has(loadingLock), explicit: explicit, field: target.field}
	return w.hold(p, lock)
}

func (w *walker) hold(p path, lock Lock) path {
	if p.locks.count() >= maxLocks {
		return p.with(UnseenLock)
	}
	lock.outer = p.locks
	p.locks = intern(w.locks, lock)
	return p
}

func (w *walker) lockKind(target value) LockKind {
	switch content := w.known(target); {
	case isSelf(content):
		return OwnMonitor
	case isWholeName(target):
		return NameLock
	case isFromName(target):
		return UnknownLock
	case content.shape == object && target.has(held), target.shape == classLiteral:
		return CommonLock
	case target.shape == stored && target.has(held) && w.isAlwaysNew(target.field):
		return CommonLock
	case target.shape == object:
		return NameLock // made for this request, to be put in a map under the name
	}
	return UnknownLock
}

// release lets go of the latest lock that matches.
func (w *walker) release(p path, matches func(*Lock) bool) path {
	var later []Lock
	for lock := range p.locks.All() {
		if !matches(lock) {
			later = append(later, *lock)
			continue
		}
		if p.locks = lock.outer; p.locks.count() < p.covering {
			p.covering--
		}
		for i := len(later) - 1; i >= 0; i-- {
			p = w.hold(p, later[i])
		}
		break
	}
	return p
}

// The methods of a Lock or a Semaphore that take it, and that let it go.
var (
	lockingMethods   = []string{"lock", "lockInterruptibly", "acquire", "acquireUninterruptibly"}
	unlockingMethods = []string{"unlock", "release"}
)

// stampedMethods gives the methods of a Lock that those of a StampedLock are like.
var stampedMethods = map[string]string{"writeLock": "lock", "writeLockInterruptibly": "lock", "unlockWrite": "unlock", "unlock": "unlock"}

// lockCall plays the methods of java.util.concurrent's locks and semaphores.
func (w *walker) lockCall(c *call) []outcome {
	name := c.Callee.Name
	if c.Callee.Owner == "java.util.concurrent.locks.StampedLock" {
		name = stampedMethods[name]
	}
	switch {
	case name == "readLock":
		return c.returns(nonNull)
	case name == "writeLock":
		return c.returns(c.args[0])
	case slices.Contains(lockingMethods, name):
		return []outcome{w.acquire(c.path, c.args[0], c.site, true).returning(value{})}
	case name == "tryLock" || name == "tryAcquire":
		return append(c.returns(boolean(false)), w.acquire(c.path, c.args[0], c.site, true).returning(boolean(true)))
	case slices.Contains(unlockingMethods, name):
		same := func(lock *Lock) bool { return lock.explicit && lock.field == c.args[0].field }
		return []outcome{w.release(c.path, same).returning(value{})}
	}
	return []outcome{c.path.with(UnseenLock).returning(value{})}
}

// Package loadergen makes class loaders from a seed, and learns what is true of them by running them on a JVM.
//
// What a loader means (its order, check, lock, miss, overload and registration) is drawn independently of the form
// that it is written in. The combinations interact, often so that the loader is not what its plan suggests. That is
// why the truth comes from [Observe], which never sees the plan.
package loadergen

import (
	"fmt"
	"math/rand/v2"
)

// A Loader is a generated Java file that declares the class Loader, and perhaps a superclass, in a package of its own.
type Loader struct {
	Package string
	Source  string
}

// Generate returns the loader with an index in a seed's sequence.
func Generate(seed uint64, index int) Loader {
	g := &generator{random: rand.New(rand.NewPCG(seed, uint64(index)))}
	g.plan = g.drawPlan()
	name := fmt.Sprintf("g%d", index)
	return Loader{Package: name, Source: g.file(name)}
}

// A plan is the meaning that a loader is written to have.
type plan struct {
	order        order
	finder       finder
	miss         miss
	check        check
	lock         lock
	overload     overload
	registration registration
	packages     packaging

	filters     bool // some names are refused outright
	wrongMiss   bool // the fallback waits for a kind of miss that the own lookup does not give
	rejectsNull bool // a null result is turned into an exception
	narrowLock  bool // the lock starts after the check
}

type order int

const (
	inheritedOrder order = iota
	parentFirst
	childFirst
	childFirstIfEnabled
	ownNamesFirst
	sharedNamesLast
	jdkFirst
	peerFirst
	ownOnly
	forwarding
)

// A finder is where the loader's own classes come from.
type finder int

const (
	urlFinder    finder = iota // URLClassLoader.findClass
	ownFinder                  // a findClass that reads bytes
	inlineFinder               // the same code under another name
	stubFinder                 // ClassLoader.findClass, which throws
)

// A miss is what the own lookup does when there is no such class.
type miss int

const (
	throwsNotFound miss = iota
	returnsNull
	throwsUnchecked
	throwsError
	startsAgain
)

// A check is what keeps a class from being defined twice.
type check int

const (
	asksJVM check = iota
	asksJVMInFinder
	concurrentCache
	plainCache
	catchesDuplicate
	noCheck
)

type lock int

const (
	perNameLock lock = iota
	ownMonitor
	privateMonitor
	reentrantLock
	noLock
)

type overload int

const (
	twoArguments overload = iota
	oneArgument
	bothOverloads
)

type registration int

const (
	registered registration = iota
	unregistered
	registeredLate
	registeredInVain
)

// A packaging is how packages are defined.
type packaging int

const (
	noPackages packaging = iota
	racyPackages
	caughtPackages
	lockedPackages
)

// drawPlan favours correct choices, so that most loaders have few faults and one does not hide another.
func (g *generator) drawPlan() plan {
	p := plan{
		order:        order(g.weighted(2, 4, 4, 1, 3, 3, 1, 1, 1, 1)),
		finder:       finder(g.weighted(8, 12, 3, 1)),
		miss:         miss(g.weighted(28, 5, 3, 2, 1)),
		check:        check(g.weighted(10, 2, 2, 2, 1, 3)),
		lock:         lock(g.weighted(7, 4, 1, 1, 3)),
		overload:     overload(g.weighted(8, 2, 1)),
		registration: registration(g.weighted(10, 7, 1, 2)),
		packages:     packaging(g.weighted(7, 1, 1, 1)),
		filters:      g.oneIn(10),
		wrongMiss:    g.oneIn(10),
		rejectsNull:  g.oneIn(4),
		narrowLock:   g.oneIn(8),
	}
	if p.order == inheritedOrder && p.finder != urlFinder {
		p.finder = ownFinder // nothing would call any other
	}
	if p.order == childFirstIfEnabled {
		p.wrongMiss = false // no rule describes a loader that is broken in one configuration only
	}
	return p
}

// weighted returns an index, with the odds given for each.
func (g *generator) weighted(odds ...int) int {
	total := 0
	for _, n := range odds {
		total += n
	}
	index := 0
	for left := g.random.IntN(total); left >= odds[index]; index++ {
		left -= odds[index]
	}
	return index
}

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

// either returns one of several ways to write the same thing.
func (g *generator) either(forms ...string) string { return forms[g.random.IntN(len(forms))] }

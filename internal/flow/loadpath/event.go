package loadpath

import (
	"iter"
	"slices"

	"cllint/internal/flow/formula"
	"cllint/internal/lint"
	"cllint/model"
)

// A Kind says what happens at an [Event].
type Kind uint8

// The kinds of event.
const (
	Definition        Kind = iota + 1 // defineClass
	JarLookup                         // URLClassLoader's findClass
	StubCall                          // ClassLoader's findClass, which always throws
	Delegation                        // another loader is asked for the name
	UnseenLookup                      // code that is not in view may find the class
	Substitution                      // the answer is a class literal, or the class of another name
	Refusal                           // a name is turned down with no lookup
	Reentry                           // the load path starts again with the same name
	NullResult                        // loadClass returns null
	UncheckedMiss                     // a miss leaves loadClass as an unchecked exception
	PackageDefinition                 // definePackage
	SharedWrite                       // a collection in a field is changed
)

// A Role is what another loader is to this one.
type Role uint8

// The roles.
const (
	Peer    Role = iota // any loader that is not known to be one of the others
	Parent              // see "Parent" in the manual
	Host                // the system loader, or that of a class of the program
	Builtin             // the bootstrap or platform loader
	Older               // one that was there before this loader, and is fixed
	Fresh               // one that this loader has made
	Context             // the current thread's context loader
)

// Facts are what has happened on a path.
type Facts uint32

// The facts.
const (
	AskedParent Facts = 1 << iota // or found that there is none
	AskedOther
	Checked        // the loader has looked among the classes that it has defined
	Claimed        // it has made sure in some other way that the name comes up only once
	Guarded        // it has passed a re-entry guard
	Obscured       // code that is not in view may have asked, checked or defined
	UnseenLock     // a lock may be held that the walk does not follow
	AfterStub      // ClassLoader's findClass has been tried
	AfterLookup    // an own lookup has missed
	Exhausted      // the JDK's loadClass has missed in findClass, and nothing has been added to the loader since
	PackageClaimed // the loader has made sure in some way that the package comes up only once

	defined    // an own lookup has succeeded
	retrying   // it has failed, since the class was there already
	loaded     // findLoadedClass has answered with a class
	vouched    // a test has shown that there is something under the name
	arrayName  // the name is that of an array class
	notContext // the loader has made sure that it is not the context loader
	consulted  // a branch has depended on state that can change
)

// Has reports whether any of the given facts holds.
func (f Facts) Has(facts Facts) bool { return f&facts != 0 }

// A Frame is a method that is running on the load path.
type Frame struct {
	Method *model.Method
	// From is the call that runs it. That of the first frame is the zero Site.
	From Site
}

// A Site is an instruction and the calls that lead to it. At is nil inside a method of the JDK.
type Site struct {
	At *model.Value
	In *Frame
}

// Outward yields the site and then each call that leads to it.
func (s Site) Outward() iter.Seq[Site] {
	return func(yield func(Site) bool) {
		for s := s; s.In != nil && yield(s); {
			s = s.In.From
		}
	}
}

// Innermost returns the first of [Site.Outward] that matches, or the zero Site.
func (s Site) Innermost(matches func(Site) bool) Site {
	for site := range s.Outward() {
		if matches(site) {
			return site
		}
	}
	return Site{}
}

// Visible returns the nearest site that is in the code being checked, or the zero Site.
func (s Site) Visible() Site {
	return s.Innermost(func(site Site) bool { return site.At != nil && site.At.Class().IsChecked() })
}

// InLoadClass returns the nearest site that is in a loadClass method. Its At is nil if that is the JDK's.
func (s Site) InLoadClass() Site {
	return s.Innermost(func(site Site) bool { return IsLoadClass(site.In.Method.Declared()) })
}

// InFindClass reports whether a findClass(String) is running.
func (s Site) InFindClass() bool {
	return s.Innermost(func(site Site) bool { return isFindClass(site.In.Method) }).In != nil
}

// Span returns the code of the instruction, if it has any.
func (s Site) Span() model.Span {
	if s.At == nil {
		return model.Span{}
	}
	return s.At.Span
}

// Steps describes the calls that lead to the site, and then the site itself under a label. It leaves out
// the place where the finding stands.
func (s Site) Steps(finding model.Span, label string) []lint.Step {
	var steps []lint.Step
	for site := range s.Outward() {
		if site.At == nil {
			continue
		}
		if site.At.Span != finding {
			steps = append(steps, lint.Step{At: site.At.Span, Label: label})
		}
		label = "leads to " + site.In.Method.String()
		if site.In.Method.IsLambda() {
			label = "runs the lambda"
		}
	}
	slices.Reverse(steps)
	return steps
}

// IsLoadClass reports whether a method is one of the two that ClassLoader has under that name, or overrides it.
func IsLoadClass(m *model.Method) bool {
	return (m.Is("loadClass", model.String) || m.Is("loadClass", model.String, model.Boolean)) && m.Class.IsLoader()
}

func isFindClass(m *model.Method) bool { return m.Is("findClass", model.String) && m.Class.IsLoader() }

// An Event is something that happens on some paths, with what those paths have in common.
type Event struct {
	happening
	// Check is the latest look for an already loaded class, and Asked the latest delegation, on one of the paths.
	Check, Asked Site
	// Recovered says that a handler answers a duplicate definition here with the class that is already there.
	Recovered bool

	names formula.Formula
}

// happening tells events apart.
type happening struct {
	Kind Kind
	Site
	Facts Facts
	// Locks is the lock taken last, of those that are held.
	Locks *Lock
	// Covered says that some lock has been held ever since a check.
	Covered bool
	// To is who is asked in a [Delegation].
	To Role
	// Origin is where the null of a [NullResult] or the miss of an [UncheckedMiss] comes from.
	Origin Site
	// Exception is what an [UncheckedMiss] throws.
	Exception model.Type
	// Compute is the computeIfAbsent or compute that is running, on a map which does not allow re-entry.
	Compute Site
	// Handled says that a handler waits for the IllegalArgumentException of a [PackageDefinition].
	Handled bool
	// Field holds the collection of a [SharedWrite], and Collection is its class.
	Field      *model.Field
	Collection model.Type
}

// IsOwnLookup reports whether the loader may define a class here.
func (e *Event) IsOwnLookup() bool { return e.Kind == Definition || e.Kind == JarLookup }

// InOverride reports whether a loadClass other than the JDK's decides that the event happens.
func (e *Event) InOverride() bool { return e.InLoadClass().At != nil }

// Entry returns the method that the request came in by.
func (e *Event) Entry() *model.Method {
	return e.Innermost(func(site Site) bool { return site.In.From.In == nil }).In.Method
}

// Describe says what happens, as the label of a step.
func (e *Event) Describe() string {
	switch e.Kind {
	case Definition:
		return "defines the class"
	case JarLookup:
		return "searches the loader's own URLs"
	case Delegation:
		return "asks " + e.To.String()
	case Refusal:
		return "refuses the name"
	case Substitution:
		return "answers with another class"
	case StubCall:
		return "always throws"
	case Reentry:
		return "starts again"
	case PackageDefinition:
		return "defines the package"
	case SharedWrite:
		return "changes the collection"
	}
	return "is reached"
}

func (r Role) String() string {
	return [...]string{
		Peer: "another loader", Parent: "the parent", Host: "the application's loader", Builtin: "a loader of the JDK",
		Older: "an older loader", Fresh: "a new loader", Context: "the context loader",
	}[r]
}

// StandsInForParent reports whether the event asks a loader of the JDK because the parent is null.
func (e *Event) StandsInForParent() bool {
	return (e.To == Host || e.To == Builtin) && e.Facts.Has(AskedParent) && e.Asked.In == nil
}

package loadpath

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/analysis"

	"cllint/internal/flow/definer/api"
	"cllint/internal/flow/registration"
	"cllint/internal/lint"
	"cllint/model"
)

// Analyzer gives a []*[Loader], in the order of [model.Program.Loaders].
var Analyzer = &analysis.Analyzer{
	Name:       "loadpath",
	Doc:        "follow a request through each class loader",
	Requires:   []*analysis.Analyzer{lint.Root},
	ResultType: reflect.TypeFor[[]*Loader](),
	Run: func(pass *analysis.Pass) (any, error) {
		return Analyse(lint.InputOf(pass).Program.Loaders()), nil
	},
}

// Requires is what a rule that calls [Of] requires.
var Requires = []*analysis.Analyzer{Analyzer}

// Of returns the loaders of the program, each after its superclasses.
func Of(pass *lint.Pass) []*Loader {
	return slices.SortedStableFunc(slices.Values(pass.ResultOf[Analyzer].([]*Loader)), func(a, b *Loader) int {
		return len(a.Class.Superclasses()) - len(b.Class.Superclasses())
	})
}

// A Loader is what is known of one class loader.
type Loader struct {
	Class *model.Class
	Order Order
	// Parallel says whether the JVM has the class registered once it is initialized.
	Parallel     model.Answer
	Registration *registration.Registration
	// Super is the superclass, if that is in the code being checked.
	Super *Loader
	// Subclasses are those in the code being checked, at any depth.
	Subclasses []*Loader

	// Events happen when the loader is asked for a class, by either loadClass. There are none if that is unknown.
	Events []*Event
	// ResourceEvents are the delegations to the context loader that happen when it is asked for a resource.
	ResourceEvents []*Event
	// LosesObject says that nobody else is ever asked for java.lang.Object, though the loader defines classes.
	LosesObject bool
	// Selection says in words when a [Selective] loader looks for a class itself before it asks its parent.
	Selection string
	// Filters are the refusals that depend on the name, or that apply to every request.
	Filters []*Event
}

// Analyse follows the load paths of some loaders.
func Analyse(classes []*model.Class) []*Loader {
	loaders := make([]*Loader, len(classes))
	byClass := map[*model.Class]*Loader{}
	registry := registration.NewRegistry()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, class := range classes {
		loaders[i] = &Loader{Class: class, Registration: &registration.Registration{Super: &registration.Registration{}}}
		byClass[class] = loaders[i]
		group.Go(func() error {
			loaders[i].analyse(registry)
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
	for _, loader := range loaders {
		loader.Super = byClass[loader.Class.Superclass()]
		for _, class := range loader.Class.Superclasses() {
			if super := byClass[class]; super != nil {
				super.Subclasses = append(super.Subclasses, loader)
			}
		}
	}
	return loaders
}

func (l *Loader) analyse(registry *registration.Registry) {
	class := l.Class
	defer func() {
		if cause := recover(); cause != nil {
			*l = Loader{Class: class, Parallel: l.Parallel, Registration: l.Registration}
			class.Program.Skip(class.File, class.Span, fmt.Sprintf("%s was not analysed: internal error: %v", class, cause))
		}
	}()
	l.Registration = registry.Of(class)
	l.Parallel = l.Registration.Parallel

	oneArg, twoArg := l.Effective("loadClass", model.String), l.Effective("loadClass", model.String, model.Boolean)
	w := newWalker(class, l.Parallel)
	entry := oneArg
	if oneArg.Class.IsJDK() {
		entry = twoArg
	}
	first := w.walk(entry, request{})
	l.Events = first
	if entry != twoArg && !twoArg.Class.IsJDK() {
		l.Events = slices.Concat(first, w.walk(twoArg, request{}))
	}
	if slices.ContainsFunc(first, (*Event).IsJudgedLookup) {
		w.walk(oneArg, request{probing: true})
		l.LosesObject = !w.answered
	}
	l.ResourceEvents = w.resourceEvents()
	l.findOrder(w.tests, first)
	l.findFilters(w.tests, first)
	if w.isSpent() {
		*l = Loader{Class: class, Parallel: l.Parallel, Registration: l.Registration}
		if entry.Class.IsJDK() {
			entry = l.Effective("findClass", model.String)
		}
		class.Program.SkipMethod(entry, errTooComplex)
	}
}

// resourceEvents follows the resource methods that the loader overrides, if it may use the context loader.
func (w *walker) resourceEvents() []*Event {
	mentions := func(top *model.Class) bool {
		return slices.ContainsFunc(top.Nest(), func(c *model.Class) bool { return c.Mentions("getContextClassLoader") })
	}
	if !slices.ContainsFunc(w.ownCode, mentions) {
		return nil
	}
	var events []*Event
	for _, name := range [...]string{"getResource", "getResources", "getResourceAsStream", "findResource", "findResources"} {
		if method := w.class.FindMethod(name, model.String); !method.Class.IsJDK() {
			events = append(events, w.walk(method, request{forResource: true})...)
		}
	}
	return slices.DeleteFunc(events, func(e *Event) bool { return e.Kind != Delegation || e.To != Context })
}

// Effective returns the method that runs for one that ClassLoader declares.
func (l *Loader) Effective(name string, params ...model.Type) *model.Method {
	return l.Class.FindMethod(name, params...)
}

// OverridesLoadClass reports whether either loadClass is declared below the JDK.
func (l *Loader) OverridesLoadClass() bool {
	return !l.Effective("loadClass", model.String).Class.IsJDK() || !l.Effective("loadClass", model.String, model.Boolean).Class.IsJDK()
}

// Where returns the events that match.
func (l *Loader) Where(matches func(*Event) bool) []*Event { return where(l.Events, matches) }

// Has reports whether an event of any of the kinds happens.
func (l *Loader) Has(kinds ...Kind) bool {
	return slices.ContainsFunc(l.Events, func(e *Event) bool { return slices.Contains(kinds, e.Kind) })
}

func where(events []*Event, matches func(*Event) bool) []*Event {
	var found []*Event
	for _, e := range events {
		if matches(e) {
			found = append(found, e)
		}
	}
	return found
}

// HasFindClass reports whether the loader or a superclass has a findClass that can return a class.
func (l *Loader) HasFindClass() bool {
	return l.Class.Is(api.URLClassLoader) || slices.ContainsFunc(l.Class.Ancestors(), func(class *model.Class) bool {
		method := class.Method("findClass", model.String)
		return method != nil && !class.IsJDK() && (method.Body() == nil || slices.ContainsFunc(method.Body().Blocks, returnsClass))
	})
}

func returnsClass(block *model.Block) bool {
	return block.Last().Op == model.Return && !block.Last().Args[0].IsNull()
}

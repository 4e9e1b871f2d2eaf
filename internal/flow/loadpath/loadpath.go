package loadpath

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/flow/api"
	"cllint/internal/flow/registration"
	"cllint/internal/lint"
	"cllint/internal/work"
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
	// Parallel says whether the JVM has the class registered once it is initialized.
	Parallel     model.Answer
	Registration *registration.Registration
	// Super is the superclass, if that is in the code being checked.
	Super *Loader
	// Subclasses are those in the code being checked, at any depth.
	Subclasses []*Loader

	Behaviour
	analysis     sync.Once
	hasFindClass model.Lazy[bool]
}

// Analyse follows the load paths of some loaders.
func Analyse(classes []*model.Class) []*Loader {
	loaders := make([]*Loader, len(classes))
	byClass := map[*model.Class]*Loader{}
	for i, class := range classes {
		loaders[i] = &Loader{Class: class, Registration: &registration.Registration{Super: &registration.Registration{}}}
		byClass[class] = loaders[i]
	}
	for _, loader := range loaders {
		loader.Super = byClass[loader.Class.Superclass()]
		for _, class := range loader.Class.Superclasses() {
			if super := byClass[class]; super != nil {
				super.Subclasses = append(super.Subclasses, loader)
			}
		}
	}
	registry := registration.NewRegistry()
	work.Each(loaders, func(loader *Loader) { loader.analyse(registry) })
	return loaders
}

func (l *Loader) analyse(registry *registration.Registry) {
	l.analysis.Do(func() {
		class := l.Class
		defer func() {
			if cause := recover(); cause != nil {
				class.Program.Skip(class.File, class.Span, fmt.Sprintf("%s was not analysed: internal error: %v", class, cause))
			}
		}()
		l.Registration = registry.Of(class)
		l.Parallel = l.Registration.Parallel
		if super := l.Super; super != nil {
			if super.analyse(registry); super.Parallel == l.Parallel && super.holdsFor(class) {
				l.Behaviour = super.Behaviour
				return
			}
		}
		l.Behaviour = newWalker(class, l.Parallel).behaviour()
	})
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
	return l.hasFindClass.Get(func() bool {
		return l.Class.Is(api.URLClassLoader) || slices.ContainsFunc(l.Class.Ancestors(), declaresFindClass)
	})
}

func declaresFindClass(class *model.Class) bool {
	method := class.Method("findClass", model.String)
	return method != nil && !class.IsJDK() && (method.Body() == nil || slices.ContainsFunc(method.Body().Blocks, returnsClass))
}

func returnsClass(block *model.Block) bool {
	return block.Last().Op == model.Return && !block.Last().Args[0].IsNull()
}

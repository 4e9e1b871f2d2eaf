// Package classpath works out the URLs that code gives to a URLClassLoader.
package classpath

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// Triggers select the code that may make a URLClassLoader, add to one or close one.
var Triggers = []model.Trigger{
	{Word: "URLClassLoader"},
	{Word: model.Called("addURL"), With: []string{"URLClassLoader"}},
	{Word: model.Called("close"), With: []string{"URLClassLoader"}, If: func(call *model.Sketch) bool { return call.MayCall(api.URLClassLoader) }},
}

// Requires is what a rule that asks this package about a pass requires.
var Requires = []*analysis.Analyzer{analyzer}

var analyzer = &analysis.Analyzer{
	Name:       "classpath",
	Doc:        "find the methods that may use a URLClassLoader",
	Requires:   []*analysis.Analyzer{lint.Root},
	ResultType: reflect.TypeFor[[]*model.Method](),
	Run:        func(pass *analysis.Pass) (any, error) { return findUsers(lint.InputOf(pass).Program), nil },
}

// An Entry is a URL on a loader's class path.
type Entry struct {
	// Path leads back to where the URL is made, from the call that gives it to the loader.
	*origin.Path
	// Spellings are the texts that the URL may have. OfFile says that they name a file, whose URL the JDK works out.
	Spellings []origin.Text
	OfFile    bool
}

// Entries returns the URLs that the checked code gives to a URLClassLoader, as far as they are seen to be made.
func Entries(pass *lint.Pass) []Entry {
	var entries []Entry
	for _, method := range Users(pass) {
		for v := range method.Body().Values() {
			for _, url := range given(v) {
				for _, source := range url.Sources() {
					spellings, ofFile := spell(source)
					entries = append(entries, Entry{source, spellings, ofFile})
				}
			}
		}
	}
	return entries
}

// Users returns the methods that the triggers select, the constructors of URLClassLoader's subclasses, and the methods
// that make one or add to it.
func Users(pass *lint.Pass) []*model.Method { return pass.ResultOf[analyzer].([]*model.Method) }

func findUsers(program *model.Program) []*model.Method {
	all := slices.Clone(program.Methods(Triggers...))
	for _, loader := range program.Loaders() {
		if !loader.Is(api.URLClassLoader) {
			continue
		}
		all = append(append(all, loader.Constructors()...), loader.MethodsMentioning("addURL")...)
		for _, made := range origin.Instances(loader) {
			all = append(all, made.Method())
		}
		for _, creator := range usersOf(loader) {
			for _, word := range [...]string{loader.SimpleName, "addURL"} {
				if word != "" {
					all = append(all, creator.MethodsMentioning(model.Called(word))...)
				}
			}
		}
	}
	seen := map[*model.Method]bool{}
	return slices.DeleteFunc(all, func(method *model.Method) (repeated bool) {
		repeated, seen[method] = seen[method], true
		return repeated
	})
}

// usersOf does not search for a class that has no name, whose number many others have too.
func usersOf(loader *model.Class) []*model.Class {
	if loader.Nesting == model.Anonymous {
		return nil
	}
	return loader.Program.Users(loader)
}

// given returns the URLs that v adds to a class path.
func given(v *model.Value) []*origin.Path {
	if v.Calls(api.URLClassLoader, "addURL") && len(v.Args) == 2 {
		return []*origin.Path{origin.Operand(v, v.Args[1])}
	}
	if api.MakesURLLoader(v) || v.Calls(api.URLClassLoader, model.Constructor) {
		if urls := api.ArgumentOfType(v, api.URL.Array(1)); urls != nil {
			return origin.Operand(v, urls).Elements()
		}
	}
	return nil
}

// spell returns the texts of a URL, URI, File or Path where it is made.
func spell(p *origin.Path) (texts []origin.Text, ofFile bool) {
	switch {
	case p.Spent() || len(p.Args) == 0:
	case p.Creates(api.URL):
		return spellURL(p), false
	case p.Creates(api.URI) && len(p.Args) == 1, p.Calls(api.URI, "create"):
		return p.To(p.Args[0]).Texts(), false
	case p.Creates(api.File), p.Calls("java.nio.file.Paths", "get"), p.Calls(api.Path, "of", "resolve"):
		last := p.LastArgument()
		if more := origin.Packed(last); len(more) > 0 {
			last = more[len(more)-1]
		} else if last.Op == model.NewArray {
			last = p.Args[0]
		}
		return p.To(last).Texts(), true
	case p.Calls(api.URI, "toURL", "normalize"), p.Calls(api.URL, "of", "toURI"),
		p.Calls(api.File, "toURI", "toURL", "toPath", "getAbsoluteFile", "getCanonicalFile"),
		p.Calls(api.Path, "toUri", "toFile", "toAbsolutePath", "normalize"):
		for _, source := range p.To(p.Args[0]).Sources() {
			more, file := spell(source)
			texts, ofFile = append(texts, more...), ofFile || file
		}
	}
	return texts, ofFile
}

// spellURL follows the constructors of URL.
func spellURL(p *origin.Path) []origin.Text {
	texts := func(i int) []origin.Text { return p.To(p.Args[i]).Texts() }
	switch params := p.Callee.Params; {
	case len(params) == 1:
		return texts(0)
	case params[0] == model.String && len(params) >= 3:
		file := 2
		if params[file] == model.Int {
			file++
		}
		if p.Args[1].IsNull() || isEmpty(p.Args[1]) {
			return origin.Join(texts(0), p.Spell(":"), texts(file))
		}
		return origin.Join(texts(0), p.Spell("://"), texts(1), texts(file))
	case p.Args[0].IsNull():
		return texts(1)
	}
	var bases []origin.Text
	for _, source := range p.To(p.Args[0]).Sources() {
		more, _ := spell(source)
		bases = append(bases, more...)
	}
	relative := texts(1)
	if len(bases) == 0 || relative[0].Holding(":") != nil {
		return relative
	}
	return origin.Join(bases, relative)
}

func isEmpty(v *model.Value) bool {
	text, isText := v.Text()
	return isText && text == ""
}

// Loaders returns the instructions that make a URLClassLoader, or an instance of a subclass.
func Loaders(pass *lint.Pass) []*model.Value {
	var loaders []*model.Value
	for _, method := range Users(pass) {
		for v := range method.Body().Values() {
			if api.MakesURLLoader(v) {
				loaders = append(loaders, v)
			}
		}
	}
	return loaders
}

// IsEmpty reports whether v makes a URLClassLoader with no URLs, of a class that never adds one.
func IsEmpty(v *model.Value) bool {
	if !api.MakesURLLoader(v) || !api.IsEmptyArray(api.ArgumentOfType(v, api.URL.Array(1))) {
		return false
	}
	adds := func(class *model.Class) bool { return !class.IsJDK() && class.Decl.Mentions("addURL") }
	return !slices.ContainsFunc(v.Class().Lookup(v.Callee.Owner).Ancestors(), adds)
}

// IsOwnCode reports whether each URL that v gives a URLClassLoader may be code that ships with it: a resource, a place
// beside one, or the place that a class came from.
func IsOwnCode(v *model.Value) bool {
	urls := api.ArgumentOfType(v, api.URL.Array(1))
	if urls == nil || len(origin.Packed(urls)) == 0 {
		return false
	}
	return !slices.ContainsFunc(origin.Packed(urls), func(url *model.Value) bool { return !mayBeOwn(origin.Operand(v, url)) })
}

func mayBeOwn(url *origin.Path) bool {
	return !url.Spent() && slices.ContainsFunc(url.Sources(), func(source *origin.Path) bool {
		return source.Calls("java.security.CodeSource", "getLocation") || api.IsResource(source.Value) ||
			source.Creates(api.URL) && len(source.Args) == 2 && mayBeOwn(source.To(source.Args[0]))
	})
}

package input

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"cllint/javaparse"
	"cllint/model"
)

type loaderSet struct {
	proved []*model.Class
	// unresolved are the classes whose superclass is not in view, where one of the two has a loader's name.
	unresolved []*model.Class
}

// Loaders implements [model.Index]. When files are named one by one, it returns the loaders in them, with those
// above and below them in the rest of the repository.
func (in *Input) Loaders() []*model.Class { return in.loaders().proved }

// UnresolvedLoaders returns the classes that look like loaders, but extend a class that is not in view.
func (in *Input) UnresolvedLoaders() []*model.Class { return in.loaders().unresolved }

func (in *Input) findLoaders() loaderSet {
	var set loaderSet
	seen := map[*model.Class]bool{}
	add := func(classes []*model.Class) {
		for _, class := range classes {
			// The JDK's own sources declare the loaders that the built-in table speaks for.
			if !seen[class] && class.IsChecked() && in.Program.Lookup(class.File, class.Name) == class {
				seen[class] = true
				set.proved = append(set.proved, class)
			}
		}
	}
	add(in.classesOf(in.checked.selected(in.seedTest()), func(c *model.Class) bool {
		if name := c.SuperName(); c.Name != model.Object && c.Lookup(name) == nil && (hasLoaderName(string(name)) || hasLoaderName(c.SimpleName)) {
			set.unresolved = append(set.unresolved, c)
		}
		return c.IsLoader()
	}))
	var extensible []*model.Class
	for i := 0; i < len(set.proved); i++ {
		if loader := set.proved[i]; !loader.Flags.Has(model.Final) && loader.Nesting != model.Anonymous {
			extensible = append(extensible, loader)
			add(in.directSubtypes(loader))
		}
	}
	makers := in.unnotedMakers(extensible)
	for _, loader := range extensible {
		add(in.subtypesAmong(makers[loader.SimpleName], loader))
	}
	for _, loader := range set.proved {
		add(loader.Superclasses())
	}
	slices.SortStableFunc(set.proved, func(a, b *model.Class) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), strings.Compare(a.File.Path, b.File.Path))
	})
	return set
}

func hasLoaderName(name string) bool { return strings.HasSuffix(name, "ClassLoader") }

// seedTest returns a test for the entries whose classes may extend a loader that is not itself being checked.
func (in *Input) seedTest() func(*entry) bool {
	if in.options.Exhaustive || in.surroundings != nil {
		return func(e *entry) bool { return in.options.Exhaustive || len(e.supertypes) > 0 }
	}
	outside := map[nameHash]bool{hashName("MLet"): true, hashName("PrivateMLet"): true}
	if len(in.options.Classpath) > 0 {
		extended := in.checked.bySupertype()
		named := in.classpath().selected(func(e *entry) bool { return len(extended.of(hashName(stem(e.Name)))) > 0 })
		for _, loader := range in.classesOf(named, (*model.Class).IsLoader) {
			outside[hashName(loader.Name)] = true
		}
	}
	return func(e *entry) bool {
		return e.extendsLoaderByName || e.namedAsLoader || slices.ContainsFunc(e.supertypes, func(name nameHash) bool { return outside[name] })
	}
}

// unnotedMakers finds the anonymous subclasses that the first reading does not note, by reading again the sources that
// can see the loaders. It returns by simple name the files that may make one.
func (in *Input) unnotedMakers(loaders []*model.Class) map[string][]*entry {
	wanted, folders, everywhere := map[string]bool{}, map[string]bool{}, false
	for _, loader := range loaders {
		if !isLandmark(loader.SimpleName) {
			wanted[loader.SimpleName], folders[folderName(in.entryOf(loader.File))] = true, true
			everywhere = everywhere || loader.Flags.Has(model.Public|model.Protected)
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	const fewNames = 16 // which are quicker to search for than the tokens are to read
	names, makers := slices.Collect(maps.Keys(wanted)), map[string][]*entry{}
	var mu sync.Mutex
	for _, s := range in.sourceShelves() {
		sources := s.selected(func(e *entry) bool { return e.isSource() && (everywhere || folders[folderName(e)]) })
		in.reread(sources, func(e *entry, code []byte) {
			if len(names) <= fewNames && !holdsAny(code, names) {
				return
			}
			for name := range javaparse.AnonymousBases(code) {
				if wanted[string(name)] {
					mu.Lock()
					makers[string(name)] = append(makers[string(name)], e)
					mu.Unlock()
				}
			}
		})
	}
	return makers
}

func folderName(e *entry) string { return path.Base(path.Dir(e.Name)) }

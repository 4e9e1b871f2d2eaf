package input

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"cllint/internal/archive"
	"cllint/internal/walk"
	"cllint/internal/work"
	"cllint/model"
)

// A listing gathers files by their names alone, for classes that are looked up but not reported on.
type listing struct {
	*Input
	library bool
	pool    work.Pool[struct{}]
	found   sync.Mutex
	entries []*entry
	known   map[identity]*notes // of the class files in archives
}

func (in *Input) newListing(library bool) *listing {
	return &listing{Input: in, library: library, known: map[identity]*notes{}}
}

func (l *listing) add(e *entry, name string) {
	e.notes, e.role, e.library = &notes{key: keyOf(name)}, Supporting, l.library
	l.found.Lock()
	defer l.found.Unlock()
	l.entries = append(l.entries, e)
	if e.archive != nil && !l.library { // on the class path the first of a name wins anyway
		id := identityOf(e.Member) ^ identity(e.key) // the same file under another name is another class
		e.notes = cmp.Or(l.known[id], e.notes)
		l.known[id] = e.notes
	}
}

// addFile lists a file on disk. A class file's name is its path below root.
func (l *listing) addFile(root, file string) {
	switch e := (&entry{Member: archive.Member{Name: file}, kind: kindOf(file)}); e.kind {
	case sourceFile:
		l.add(e, stem(file))
	case classFile:
		l.add(e, classNameAt(strings.TrimPrefix(file, root+"/")))
	default:
		l.pool.Go(func(*struct{}) { l.addArchive(archive.New(file)) })
	}
}

func (l *listing) addArchive(a *archive.Archive) {
	contents, err := a.Open()
	var members []archive.Member
	if err == nil {
		defer contents.Close()
		members, err = contents.List(func(name string) bool {
			return kindOf(name) == classFile && !strings.HasPrefix(name, "META-INF/") || name == "classes.jar"
		})
	}
	if err != nil && l.library {
		l.fail(a.Path, err)
	}
	for _, member := range members {
		if kindOf(member.Name) == classFile {
			l.add(&entry{Member: member, archive: a, kind: classFile}, classNameAt(member.Name))
		} else if code, err := a.Nested(member); err == nil && a == a.Outermost() { // of an Android archive
			l.addArchive(code)
		}
	}
}

func classNameAt(name string) string {
	for _, folder := range [...]string{"BOOT-INF/", "WEB-INF/", "classes/"} {
		name = strings.TrimPrefix(name, folder)
	}
	return strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "/", ".")
}

// walk calls visit for each wanted file below a folder. What cannot be listed is not the user's concern here.
func (l *listing) walk(folder string, wants func(name string) bool, visit func(file string)) {
	walker := walk.Walker[struct{}]{
		Pool: &l.pool, NoIgnore: l.library || l.options.NoIgnore, Wants: wants, Fail: func(string, error) {},
		Visit: func(_ *struct{}, folder walk.Reader, names []string) {
			for _, name := range names {
				visit(folder.Join(name))
			}
		},
	}
	if !l.library {
		walker.Exclude = l.options.Exclude
	}
	walker.Walk(folder)
}

func (in *Input) listClasspath() *shelf {
	l := in.newListing(true)
	for _, element := range in.options.Classpath {
		element = classpathRoot(element)
		if info, err := os.Stat(element); err == nil && info.IsDir() {
			l.walk(element, isWalked, func(file string) { l.addFile(element, file) })
		} else {
			l.addFile(path.Dir(element), element)
		}
	}
	l.pool.Wait()
	return newShelf(l.entries)
}

// classpathRoot cleans an element of the class path. A folder supplies its jars anyway, so lib/* means lib.
func classpathRoot(element string) string {
	return filepath.ToSlash(filepath.Clean(strings.TrimSuffix(element, "*")))
}

// compareOnClasspath puts first the class that the JVM would find first.
func (in *Input) compareOnClasspath(a, b match) int {
	position := func(e *entry) int {
		return slices.IndexFunc(in.options.Classpath, func(element string) bool {
			return classpathRoot(element) == "." || strings.HasPrefix(e.path(), classpathRoot(element))
		})
	}
	return cmp.Or(cmp.Compare(position(a.entry), position(b.entry)), compareEntries(a.entry, b.entry))
}

// listSurroundings lists the sources and archives that a full run would have read along with a named file:
// those of its repository, or else of its source root.
func (in *Input) listSurroundings(named string) *shelf {
	here := walk.RelativeTo(".")
	checked := map[string]bool{}
	root := path.Dir(named)
	for _, e := range in.checked.entries {
		if e.archive != nil {
			checked[here.Path(e.archive.Outermost().Path)] = true
		} else if checked[here.Path(e.Name)] = true; e.Name == named && in.load(e) != nil {
			root = e.root()
		}
	}
	if repository, found := walk.RepositoryRoot(path.Dir(named)); found {
		root = repository
	}
	root = here.Path(root)

	l := in.newListing(false)
	l.walk(root, func(name string) bool { return isWalked(name) && kindOf(name) != classFile }, func(file string) {
		if !checked[file] && (!strings.HasPrefix(file, "../") || !checked[here.Path(file)]) {
			l.addFile(root, file)
		}
	})
	return newShelf(l.entries)
}

// notedShelves returns the shelves that can be searched by supertype. The first call reads the surrounding sources.
func (in *Input) notedShelves() []*shelf {
	if in.surroundings != nil {
		in.noting.Do(func() {
			sources := in.surroundings().selected((*entry).isSource)
			in.reread(sources, func(e *entry, text []byte) {
				var taken notes
				in.words.noteSource(&taken, text)
				e.supertypes = taken.supertypes // the other notes are being read meanwhile
			})
		})
	}
	return in.sourceShelves()
}

// SourceOf returns the path of the file that a class file was compiled from, if the repository has it.
func (in *Input) SourceOf(compiled *model.File) (source string, found bool) {
	class := compiled.Classes[0]
	name := cmp.Or(compiled.SourceName, class.Name.TopLevel().Unqualified()+".java")
	suffix := path.Join("/", strings.ReplaceAll(class.Name.Package(), ".", "/"), name)
	module := walk.RelativeTo(".").Path(in.Module(compiled))
	best, tied := -1, false
	for _, file := range in.sourceFiles()[name] {
		if !strings.HasSuffix("/"+file, suffix) {
			continue
		}
		if c := closeness(module, file); c > best {
			source, best, tied = file, c, false
		} else if c == best {
			tied = true
		}
	}
	return source, best >= 0 && !tied
}

// listSourceFiles lists by name the JVM source files of the current repository, or else of the named folders.
func (in *Input) listSourceFiles() map[string][]string {
	roots := in.folders
	if repository, found := walk.RepositoryRoot("."); found {
		roots = []string{walk.RelativeTo(".").Path(repository)}
	}
	byName := map[string][]string{}
	isSource := func(name string) bool {
		return slices.Contains([]string{".java", ".kt", ".scala", ".groovy"}, path.Ext(name))
	}
	l := in.newListing(false)
	for _, root := range roots {
		l.walk(root, isSource, func(file string) {
			l.found.Lock()
			defer l.found.Unlock()
			byName[path.Base(file)] = append(byName[path.Base(file)], file)
		})
	}
	return byName
}

package input

import (
	"bytes"
	"math"
	"path"
	"slices"
	"strings"

	"cllint/internal/archive"
	"cllint/internal/work"
	"cllint/model"
)

// A match is a class, and the entry that it was found through.
type match struct {
	entry *entry
	class *model.Class
}

// Find implements [model.Index]. The checked code goes before the class path. Among several classes of one name
// the nearest wins; if different ones are equally near, the name is unknown.
func (in *Input) Find(from *model.File, name model.Type) *model.Class {
	if own := declared(from, name); own != nil {
		return own
	}
	home := in.entryOf(from)
	matches := in.matches(in.checked, name, home.archive)
	if in.surroundings != nil {
		matches = append(matches, in.matches(in.surroundings(), name, home.archive)...)
	}
	if len(matches) == 1 {
		return matches[0].class
	} else if len(matches) > 1 {
		return nearest(home.root(), matches)
	}
	if len(in.options.Classpath) > 0 {
		if matches = in.matches(in.classpath(), name, nil); len(matches) > 0 {
			return slices.MinFunc(matches, in.compareOnClasspath).class
		}
	}
	return nil
}

// Has implements [model.Index].
func (in *Input) Has(_ *model.File, name model.Type) model.Answer {
	answer := model.No
	if in.surroundings != nil || len(in.options.Classpath) > 0 || in.Classes > 0 && len(in.checked.under(string(name), anyEntry)) > 0 {
		answer = model.Unknown
	}
	for _, e := range in.checked.under(name.Unqualified(), func(e *entry) bool { return e.mayBeIn(name.Package()) }) {
		if e.isSource() && e.pkg != 0 {
			return model.Yes
		} else if e.pkg == 0 {
			answer = model.Unknown
		}
	}
	return answer
}

// matches prefers sources to class files, and of those the ones in the home archive, since no other can be nearer.
func (in *Input) matches(s *shelf, name model.Type, home *archive.Archive) []match {
	var matches []match
	try := func(key string, wanted kind, only *archive.Archive) {
		mayMatch := func(e *entry) bool {
			return e.kind == wanted && (only == nil || e.archive == only) && e.mayBeIn(name.Package())
		}
		for _, e := range s.under(key, mayMatch) {
			if len(in.classes(e)) > 0 {
				if class := declared(in.load(e), name); class != nil {
					matches = append(matches, match{e, class})
				}
			}
		}
	}
	if top := name.TopLevel(); s.hasSources {
		if try(top.Unqualified(), sourceFile, nil); name != top {
			try(name.Unqualified(), sourceFile, nil) // a top-level class can have a $ in its name
		}
	}
	if len(matches) == 0 && home != nil {
		try(string(name), classFile, home)
	}
	if len(matches) == 0 {
		try(string(name), classFile, nil)
	}
	return matches
}

// mayBeIn saves loading every file of a common name, by its package declaration alone.
func (e *entry) mayBeIn(pkg string) bool {
	return e.kind == classFile || e.pkg == 0 || e.pkg == hashPackage([]byte(pkg))
}

func nearest(root string, matches []match) *model.Class {
	var best []match
	bestCloseness := math.MinInt
	for _, m := range matches {
		if c := closeness(root, m.entry.root()); c > bestCloseness {
			best, bestCloseness = append(best[:0], m), c
		} else if c == bestCloseness {
			best = append(best, m)
		}
	}
	class := best[0].class
	differs := func(m match) bool {
		return m.class != class && (!m.class.File.IsSource() || !bytes.Equal(m.class.File.Text, class.File.Text))
	}
	if slices.ContainsFunc(best, differs) {
		return nil
	}
	return class
}

// closeness is higher the more leading folders two roots share. With as many shared, the versioned part of a
// multi-release jar is farther than anything else.
func closeness(from, to string) int {
	shared := 0
	for a, b, more := from, to, true; more; shared++ {
		folderA, restA, moreA := strings.Cut(a, "/")
		folderB, restB, moreB := strings.Cut(b, "/")
		if folderA != folderB {
			break
		}
		a, b, more = restA, restB, moreA && moreB
	}
	switch {
	case from == to:
		return 3*shared + 2
	case strings.Contains(to, "META-INF/versions/"):
		return 3 * min(shared, strings.Count(to, "/")-2)
	}
	return 3*shared + 1
}

// FindAuxiliary implements [model.Index].
func (in *Input) FindAuxiliary(from *model.File, name model.Type) *model.Class {
	beside := in.entryOf(from)
	for _, s := range in.sourceShelves() {
		for _, e := range s.byFolder()[folderKey{beside.archive, path.Dir(beside.Name)}] {
			if class := declared(in.load(e), name); class != nil {
				return class
			}
		}
	}
	return nil
}

func (in *Input) sourceShelves() []*shelf {
	if in.surroundings == nil {
		return []*shelf{in.checked}
	}
	return []*shelf{in.checked, in.surroundings()}
}

// DirectSubtypes implements [model.Index].
func (in *Input) DirectSubtypes(of *model.Class) []*model.Class {
	return slices.DeleteFunc(in.directSubtypes(of), func(c *model.Class) bool {
		return c.Nesting == model.Local || c.Nesting == model.Anonymous
	})
}

func (in *Input) directSubtypes(of *model.Class) []*model.Class {
	var entries []*entry
	for _, s := range in.notedShelves() {
		if in.options.Exhaustive {
			entries = append(entries, s.selected(anyEntry)...)
		} else {
			entries = append(entries, s.bySupertype().of(hashName(of.Name))...)
		}
	}
	return in.subtypesAmong(entries, of)
}

func (in *Input) subtypesAmong(entries []*entry, of *model.Class) []*model.Class {
	return in.classesOf(inOrder(entries), func(c *model.Class) bool {
		superclass, interfaces := c.Decl.Supertypes()
		return (superclass == of.Name || slices.Contains(interfaces, of.Name)) && c.Program.Lookup(c.File, of.Name) == of
	})
}

// classesOf loads entries in parallel, and returns in order those of their classes that pass a test.
func (in *Input) classesOf(entries []*entry, test func(*model.Class) bool) []*model.Class {
	work.Each(entries, func(e *entry) { in.load(e) })
	var passed []*model.Class
	for _, e := range entries {
		for _, class := range in.classes(e) {
			if test(class) {
				passed = append(passed, class)
			}
		}
	}
	return passed
}

// Remarked returns the source files to check that hold a comment or annotation addressed to the linter.
func (in *Input) Remarked() []*model.File {
	var files []*model.File
	for _, e := range in.checked.selected(func(e *entry) bool { return e.isSource() && e.triggers&in.words.bitOf(remarks) != 0 }) {
		if file := in.load(e); file != nil {
			files = append(files, file)
		}
	}
	return files
}

// AllClasses loads every class to check.
func (in *Input) AllClasses() []*model.Class {
	return in.classesOf(in.checked.selected(anyEntry), anyClass)
}

package input

import (
	"iter"
	"path"
	"slices"
	"sync"

	"cllint/internal/archive"
)

// A shelf holds entries, and finds them by name or by what they extend.
type shelf struct {
	entries []*entry // in no order
	byKey   map[key]*entry

	bySupertype, byUsed func() *postings
	// triggered lists in order the entries that hold any trigger, and triggersByNest gathers those of class files.
	triggered      func() []*entry
	triggersByNest func() map[key]triggerSet
	byFolder       func() map[folderKey][]*entry // sources only
}

type folderKey struct {
	archive *archive.Archive
	path    string
}

func newShelf(entries []*entry) *shelf {
	s := &shelf{entries: entries, byKey: make(map[key]*entry, len(entries))}
	var shared []key
	for _, e := range entries {
		if e.next = s.byKey[e.key]; e.next != nil && e.next.next == nil {
			shared = append(shared, e.key)
		}
		s.byKey[e.key] = e
	}
	var alike []*entry
	for _, key := range shared {
		alike = slices.AppendSeq(alike[:0], s.under(key))
		s.byKey[key] = link(alike)
	}
	s.bySupertype = s.indexBy(func(e *entry) []nameHash { return e.supertypes })
	s.byUsed = s.indexBy(func(e *entry) []nameHash { return e.used })
	s.byFolder = sync.OnceValue(s.indexFolders)
	s.triggered = sync.OnceValue(func() []*entry { return s.selected(func(e *entry) bool { return e.triggers != 0 }) })
	s.triggersByNest = sync.OnceValue(func() map[key]triggerSet {
		nests := map[key]triggerSet{}
		for _, e := range s.triggered() {
			nests[e.nest] |= e.triggers
		}
		return nests
	})
	return s
}

// link puts the entries of one key in order, and returns the first. The first of identical class files stands for the rest.
func link(entries []*entry) *entry {
	slices.SortFunc(entries, compareEntries)
	first := map[identity]*entry{}
	for i, e := range entries {
		if e.next = nil; i > 0 {
			entries[i-1].next = e
		}
		if e.kind == classFile && e.Size > 0 {
			if e.twin = first[e.identity]; e.twin == nil {
				first[e.identity] = e
			}
		}
	}
	return entries[0]
}

func (s *shelf) under(key key) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for e := s.byKey[key]; e != nil && yield(e); e = e.next {
		}
	}
}

func (s *shelf) indexBy(names func(*entry) []nameHash) func() *postings {
	return sync.OnceValue(func() *postings { return newPostings(s.entries, names) })
}

func (s *shelf) indexFolders() map[folderKey][]*entry {
	index := map[folderKey][]*entry{}
	for _, e := range s.selected(func(e *entry) bool { return e.kind == sourceFile }) {
		folder := folderKey{e.archive, path.Dir(e.Name)}
		index[folder] = append(index[folder], e)
	}
	return index
}

// selected returns the entries that pass a test, in order.
func (s *shelf) selected(test func(*entry) bool) []*entry {
	var passed []*entry
	for _, e := range s.entries {
		if e.twin == nil && test(e) {
			passed = append(passed, e)
		}
	}
	return inOrder(passed)
}

// inOrder returns a sorted copy of some entries, each once.
func inOrder(entries []*entry) []*entry {
	return slices.Compact(slices.SortedFunc(slices.Values(entries), compareEntries))
}

package input

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"sync"

	"cllint/internal/archive"
)

// A shelf holds entries, and finds them by name or by what they extend.
type shelf struct {
	entries    []*entry // in no order
	buckets    []int32  // by key: one more than the index of the first entry, which takes a fifth of the memory of a map
	hasSources bool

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
	s := &shelf{entries: entries, buckets: make([]int32, 1+2*len(entries))}
	for i, e := range entries {
		bucket := s.bucketOf(e.key)
		e.next, *bucket = *bucket, int32(i+1)
		s.hasSources = s.hasSources || e.kind == sourceFile
	}
	for i, first := range s.buckets {
		if first != 0 && entries[first-1].next != 0 {
			s.order(&s.buckets[i])
		}
	}
	s.bySupertype = s.indexBy(func(e *entry) []nameHash { return e.supertypes })
	s.byUsed = s.indexBy(func(e *entry) []nameHash { return e.extras().used })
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

func (s *shelf) bucketOf(k key) *int32 { return &s.buckets[k%key(len(s.buckets))] }

// order sorts the entries of a bucket, and lets the first of identical class files stand for the rest.
func (s *shelf) order(link *int32) {
	numbers := make([]int32, 0, 16)
	for n := *link; n != 0; n = s.entries[n-1].next {
		numbers = append(numbers, n)
	}
	slices.SortFunc(numbers, func(m, n int32) int {
		a, b := s.entries[m-1], s.entries[n-1]
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return compareEntries(a, b)
	})
	type content struct {
		key
		identity
	}
	first := map[content]*entry{}
	for _, n := range numbers {
		e := s.entries[n-1]
		*link, link = n, &e.next
		if own := (content{e.key, identityOf(e.Member)}); e.kind == classFile && e.Size > 0 {
			if e.twin = first[own]; e.twin == nil {
				first[own] = e
			}
		}
	}
	*link = 0
}

func (s *shelf) under(key key) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for n := *s.bucketOf(key); n != 0; n = s.entries[n-1].next {
			if e := s.entries[n-1]; e.key == key && !yield(e) {
				return
			}
		}
	}
}

func (s *shelf) has(key key) bool {
	for range s.under(key) {
		return true
	}
	return false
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

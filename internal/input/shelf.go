package input

import (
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
	triggered           func() []holder               // in order
	byFolder            func() map[folderKey][]*entry // sources only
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
		s.hasSources = s.hasSources || e.isSource()
		if e.first == nil || compareEntries(e, e.first) < 0 {
			e.first = e
		}
	}
	s.bySupertype = s.indexBy(func(e *entry) []nameHash { return e.supertypes })
	s.byUsed = s.indexBy(func(e *entry) []nameHash { return e.extras().used })
	s.byFolder = sync.OnceValue(s.indexFolders)
	s.triggered = sync.OnceValue(s.listTriggered)
	return s
}

func (s *shelf) bucketOf(k key) *int32 { return &s.buckets[k%key(len(s.buckets))] }

// under returns in order those of the entries of a name that pass a test.
func (s *shelf) under(name string, test func(*entry) bool) (passed []*entry) {
	key := keyOf(name)
	for n := *s.bucketOf(key); n != 0; n = s.entries[n-1].next {
		if e := s.entries[n-1]; e.key == key && test(e) {
			passed = append(passed, e)
		}
	}
	slices.SortFunc(passed, compareEntries)
	return passed
}

func anyEntry(*entry) bool { return true }

// A holder is an entry with the triggers that it holds, and those that it or the class files of its nest do.
type holder struct {
	entry       *entry
	own, inNest triggerSet
}

func (s *shelf) listTriggered() []holder {
	entries, nests := s.selected(func(e *entry) bool { return e.triggers != 0 }), map[key]triggerSet{}
	for _, e := range entries {
		nests[e.nest] |= e.triggers
	}
	holders := make([]holder, len(entries))
	for i, e := range entries {
		if holders[i] = (holder{e, e.triggers, nests[e.nest]}); e.isSource() {
			holders[i].inNest = ^triggerSet(0) // its own triggers have been confirmed in full
		}
	}
	return holders
}

func (s *shelf) indexBy(names func(*entry) []nameHash) func() *postings {
	return sync.OnceValue(func() *postings { return newPostings(s.entries, names) })
}

func (s *shelf) indexFolders() map[folderKey][]*entry {
	index := map[folderKey][]*entry{}
	for _, e := range s.selected((*entry).isSource) {
		folder := folderKey{e.archive, path.Dir(e.Name)}
		index[folder] = append(index[folder], e)
	}
	return index
}

// selected returns the entries that pass a test, in order.
func (s *shelf) selected(test func(*entry) bool) []*entry {
	var passed []*entry
	for _, e := range s.entries {
		if !e.isCopy() && test(e) {
			passed = append(passed, e)
		}
	}
	return inOrder(passed)
}

// inOrder returns a sorted copy of some entries, each once.
func inOrder(entries []*entry) []*entry {
	return slices.Compact(slices.SortedFunc(slices.Values(entries), compareEntries))
}

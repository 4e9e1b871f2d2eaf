package archive

import (
	"slices"
	"sync"
)

// A loader keeps open the archive that it last read, since the classes that are needed come in clusters.
// The garbage collector closes that of one which the pool drops.
type loader struct {
	Inflater
	open *Contents
}

var loaders = sync.Pool{New: func() any { return new(loader) }}

// Load opens an archive for the sake of one member.
func (a *Archive) Load(member Member) (data []byte, err error) {
	l := loaders.Get().(*loader)
	defer loaders.Put(l)
	if l.open == nil || l.open.archive != a {
		if l.open != nil {
			l.open.Close()
		}
		if l.open, err = recentlyInflated.open(a); err != nil {
			return nil, err
		}
	}
	return l.Read(l.open, member, nil)
}

// A cache keeps the nested archives that were last inflated.
type cache struct {
	mu   sync.Mutex
	kept []*Contents // the most recent last
}

var recentlyInflated cache

func (c *cache) open(a *Archive) (*Contents, error) {
	if !a.InMemory() {
		return a.Open()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.kept, func(kept *Contents) bool { return kept.archive == a }); i >= 0 {
		return new(*c.kept[i]), nil
	}
	contents, err := a.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close() // the inflated bytes outlive the file
	inflated := Contents{a, contents.data, contents.size, func() {}}
	held := a.held
	for i, kept := range slices.Backward(c.kept) {
		if held += kept.archive.held; held > largeNested {
			c.kept = slices.Delete(c.kept, 0, i+1)
			break
		}
	}
	c.kept = append(c.kept, &inflated)
	return new(inflated), nil
}

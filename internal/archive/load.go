package archive

import (
	"runtime"
	"slices"
	"sync"
)

// A loader keeps open the archives that it last read, since the classes that are needed come in clusters.
// The garbage collector closes those of one which the pool drops.
type loader struct {
	Inflater
	open []*Contents // the oldest first
}

// maxOpen is shared out among the processors.
const maxOpen = 256

var loaders = sync.Pool{New: func() any { return new(loader) }}

// Load opens an archive for the sake of one member.
func (a *Archive) Load(member Member) ([]byte, error) {
	l := loaders.Get().(*loader)
	defer loaders.Put(l)
	contents, err := l.contentsOf(a)
	if err != nil {
		return nil, err
	}
	return l.Read(contents, member, nil)
}

func (l *loader) contentsOf(a *Archive) (*Contents, error) {
	if a.InMemory() {
		return recentlyInflated.open(a)
	}
	if i := slices.IndexFunc(l.open, func(open *Contents) bool { return open.archive == a }); i >= 0 {
		return l.open[i], nil
	}
	contents, err := a.Open()
	if err != nil {
		return nil, err
	}
	if len(l.open) > maxOpen/runtime.GOMAXPROCS(0) {
		l.open[0].Close()
		l.open = l.open[1:]
	}
	l.open = append(l.open, contents)
	return contents, nil
}

// A cache keeps the nested archives that were last used.
type cache struct {
	mu   sync.Mutex
	kept []*Contents // the most recent last
}

var recentlyInflated cache

func (c *cache) open(a *Archive) (*Contents, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.kept, func(kept *Contents) bool { return kept.archive == a }); i >= 0 {
		used := c.kept[i]
		c.kept = append(slices.Delete(c.kept, i, i+1), used)
		return used, nil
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
	return &inflated, nil
}

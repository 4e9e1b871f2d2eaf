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
	if i := slices.IndexFunc(l.open, func(open *Contents) bool { return open.archive == a }); i >= 0 {
		return l.open[i], nil
	}
	contents, err := a.open((*Contents).openInPlace)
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

// Package archive reads jars and their like in place, nested ones too, within limits that stop zip bombs.
package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// The limits on an archive and all that is nested in it.
const (
	MaxDepth = 8
	// MaxNested bounds a compressed archive inside another, with those around it, since they are held in memory.
	MaxNested = 256 << 20
	// What is read from an archive may inflate to BaseAllowance plus MaxRatio times its size.
	BaseAllowance = 256 << 20
	MaxRatio      = 20
)

// The errors for an archive past a limit.
var (
	ErrTooDeep  = fmt.Errorf("archives are nested more than %d deep", MaxDepth)
	ErrTooLarge = fmt.Errorf("a compressed archive of over %d MB inside another", MaxNested>>20)
	ErrBomb     = fmt.Errorf("the archive inflates to over %d MB plus %d times its size", BaseAllowance>>20, MaxRatio)
)

// An Archive is a zip file on disk or inside another. It holds nothing open.
type Archive struct {
	// Path is "lib/a.jar", or "app.war!/WEB-INF/lib/a.jar" for a nested one.
	Path   string
	parent *Archive
	member Member // in the parent
	depth  int
	held   int64 // how much of it and the archives around it must be in memory

	allowance atomic.Int64 // of the outermost: how much may still be inflated

	// Only a compressed archive that is come back to has checkpoints.
	surveying   sync.Once
	checkpoints []flate.InflateCheckpoint
}

// A Member is a file in an archive.
type Member struct {
	Name       string
	Size       int64
	CRC        uint32
	method     uint16
	encrypted  bool
	header     int64 // where its own header starts
	compressed int64
}

// New returns the archive at a path on disk.
func New(path string) *Archive { return &Archive{Path: path} }

// Outermost returns the archive on disk that holds a, or a itself.
func (a *Archive) Outermost() *Archive {
	for a.parent != nil {
		a = a.parent
	}
	return a
}

// Refused reports whether the outermost archive turned out to inflate past its allowance.
func (a *Archive) Refused() bool { return a.Outermost().allowance.Load() < 0 }

// Nested returns the archive that a member is.
func (a *Archive) Nested(member Member) (*Archive, error) {
	nested := &Archive{Path: a.Path + "!/" + member.Name, parent: a, member: member, depth: a.depth + 1, held: a.held}
	if member.method != zip.Store {
		nested.held += member.Size
	}
	switch {
	case nested.depth > MaxDepth:
		return nil, ErrTooDeep
	case nested.held > MaxNested:
		return nil, ErrTooLarge
	}
	return nested, nil
}

// InMemory reports whether opening the archive means inflating it, or one around it.
func (a *Archive) InMemory() bool { return a.held > 0 }

// Contents is an open archive.
type Contents struct {
	archive *Archive
	data    io.ReaderAt
	size    int64
	held    int64 // how much of it and the archives around it is in memory
	release func()
}

// Close lets the archive go.
func (c *Contents) Close() {
	c.data = nil // an Inflater remembers what it last read
	c.release()
}

// Open opens an archive. Of those around it, only what is read is inflated.
func (a *Archive) Open() (*Contents, error) { return a.open((*Contents).Open) }

func (a *Archive) open(openNested func(*Contents, *Archive) (*Contents, error)) (*Contents, error) {
	if a.parent == nil {
		file, err := os.Open(a.Path)
		if err != nil {
			return nil, err
		}
		info, err := file.Stat()
		if err != nil {
			return nil, errors.Join(err, file.Close())
		}
		return &Contents{archive: a, data: file, size: info.Size(), release: func() { file.Close() }}, nil
	}
	outer, err := a.parent.open((*Contents).openInPlace)
	if err != nil {
		return nil, err
	}
	inner, err := openNested(outer, a)
	if err != nil {
		outer.Close()
		return nil, err
	}
	release := inner.release
	inner.release = func() { release(); outer.Close() }
	return inner, nil
}

// A large nested archive is inflated by one goroutine at a time, so that memory does not grow with their number.
const largeNested = 32 << 20

var largeNestedInUse sync.Mutex

// Open opens an archive that is nested directly in this one.
func (c *Contents) Open(nested *Archive) (*Contents, error) {
	member := nested.member
	inner := &Contents{archive: nested, size: member.Size, held: c.held, release: func() {}}
	if member.method == zip.Store {
		stored, err := c.section(member)
		inner.data = stored
		return inner, err
	}
	inflater := inflaters.Get().(*Inflater)
	defer inflaters.Put(inflater)
	if inner.held += member.Size; inner.held > largeNested && c.held <= largeNested {
		largeNestedInUse.Lock()
		inner.release = largeNestedInUse.Unlock
		debug.FreeOSMemory() // so that it takes the place of the last one
	}
	data, err := inflater.Read(c, member, nil)
	if err != nil {
		inner.Close()
		return nil, err
	}
	inner.data = bytes.NewReader(data)
	return inner, nil
}

// section returns a member's data as the archive holds it.
func (c *Contents) section(member Member) (*io.SectionReader, error) {
	inflater := inflaters.Get().(*Inflater) // for its window
	defer inflaters.Put(inflater)
	start, err := inflater.windowOn(c).dataOf(member)
	return io.NewSectionReader(c.data, start, member.compressed), err
}

// List returns the members whose names are wanted, in the archive's order.
func (c *Contents) List(wanted func(name string) bool) ([]Member, error) {
	inflater := inflaters.Get().(*Inflater) // for its window
	defer inflaters.Put(inflater)
	source := &directorySource{ReaderAt: inflater.windowOn(c)}
	directory, err := zip.NewReader(source, c.size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is extracted, so any name is harmless
		return nil, errors.New("not a zip archive, or one that is cut short or corrupt")
	}
	files := slices.DeleteFunc(directory.File, func(file *zip.File) bool { return !wanted(file.Name) })
	members, names := make([]Member, 0, len(files)), joinNames(files)
	for _, file := range files {
		name := names[:len(file.Name)]
		names = names[len(name):]
		members = append(members, Member{
			Name: name, Size: int64(min(file.UncompressedSize64, 1<<40)), CRC: file.CRC32, method: file.Method,
			encrypted: file.Flags&1 != 0, header: source.headerOf(file), compressed: int64(min(file.CompressedSize64, 1<<40)),
		})
	}
	return members, nil
}

// A directorySource lets the zip package read an archive's directory and nothing else. That package tells where a member
// is only by reading its header, which for all members means reading the whole archive once more.
type directorySource struct {
	io.ReaderAt // nil once the directory is read
	asked       int64
}

func (s *directorySource) ReadAt(buffer []byte, offset int64) (int, error) {
	if s.ReaderAt == nil {
		s.asked = offset
		return 0, io.EOF
	}
	return s.ReaderAt.ReadAt(buffer, offset)
}

func (s *directorySource) headerOf(file *zip.File) int64 {
	s.ReaderAt, s.asked = nil, -1
	_, _ = file.DataOffset() // which fails, having asked for the header
	return s.asked
}

// joinNames copies the names into one string. Apart, they would keep the memory around each from being freed.
func joinNames(files []*zip.File) string {
	size := 0
	for _, file := range files {
		size += len(file.Name)
	}
	var names strings.Builder
	names.Grow(size)
	for _, file := range files {
		names.WriteString(file.Name)
	}
	return names.String()
}

// Spend counts members that are about to be read against the allowance of the outermost archive.
// The allowance starts when the outermost archive is first spent from.
func (c *Contents) Spend(members []Member) error {
	const perMember = 256 // so that a great many empty members count too
	allowance := &c.archive.Outermost().allowance
	if c.archive.parent == nil {
		allowance.Store(BaseAllowance + MaxRatio*c.size)
	}
	var cost int64
	for _, member := range members {
		cost += perMember + min(member.Size, MaxNested+1)
	}
	if allowance.Add(-cost) < 0 {
		return ErrBomb
	}
	return nil
}

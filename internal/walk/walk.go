// Package walk lists the files below folders, in parallel, leaving out what is ignored or excluded.
package walk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"cllint/internal/work"
)

// A Walker walks folders on a pool whose workers have scratch values of type S.
type Walker[S any] struct {
	Pool     *work.Pool[S]
	Exclude  Patterns
	NoIgnore bool
	// Wants says which file names are of interest. Visit is given those files, some at a time, from any worker.
	Wants func(name string) bool
	Visit func(scratch *S, folder Reader, names []string)
	Fail  func(path string, err error)

	// Skipped counts the folders and wanted files that were ignored or excluded.
	Skipped atomic.Int64

	mu     sync.Mutex
	links  []link
	walked []string // the real paths of the roots so far
}

// A directory is a folder that a walk has reached.
type directory struct {
	path     string // as the user would name it, with forward slashes
	absolute string
	ignores  Patterns
	noIgnore bool
}

// join returns the path of a file in the folder.
func (f *directory) join(name string) string { return join(f.path, name) }

type link struct {
	folder *directory
	name   string
}

const batchSize = 128

// Walk visits the files below a folder, and returns when the pool has nothing left to do.
//
// A symbolic link is followed unless it leads into a tree that is walked anyway, or to a folder above one.
// Links are taken last and in order, so that the result is the same every time.
func (w *Walker[S]) Walk(root string) {
	folder := &directory{path: filepath.ToSlash(filepath.Clean(root)), absolute: Absolute(root), noIgnore: w.NoIgnore}
	if !w.NoIgnore {
		folder.ignores, folder.noIgnore = inheritedIgnores(folder.absolute)
	}
	if real, err := filepath.EvalSymlinks(folder.absolute); err == nil {
		w.walked = append(w.walked, filepath.ToSlash(real))
	}
	w.Pool.Go(func(scratch *S) { w.list(scratch, folder) })
	for w.Pool.Wait(); len(w.links) > 0; w.Pool.Wait() {
		links := w.links
		w.links = nil
		slices.SortFunc(links, func(a, b link) int {
			return cmp.Or(strings.Compare(a.folder.path, b.folder.path), strings.Compare(a.name, b.name))
		})
		for _, l := range links {
			w.follow(l)
		}
	}
}

func (w *Walker[S]) list(scratch *S, folder *directory) {
	reader := NewReader(folder.path)
	defer reader.Close()
	entries, err := reader.list()
	if err != nil {
		w.Fail(folder.path, err)
	}
	if !folder.noIgnore && slices.ContainsFunc(entries, func(e item) bool { return e.name == ".gitignore" }) {
		folder.ignores = folder.ignores.withIgnoreFile(folder.absolute, folder.join(".gitignore"))
	}
	files := make([]string, 0, len(entries))
	for _, entry := range entries {
		switch name, kind := entry.name, entry.kind; {
		case kind.IsDir():
			w.descend(folder, name)
		case kind&fs.ModeSymlink != 0:
			w.mu.Lock()
			w.links = append(w.links, link{folder, name})
			w.mu.Unlock()
		case w.accepts(folder, name, kind):
			files = append(files, name)
		}
	}
	for ; len(files) > batchSize; files = files[batchSize:] {
		w.VisitLater(folder.path, files[:batchSize]...)
	}
	w.Visit(scratch, reader, files)
}

// VisitLater adds to the pool a visit to some files of a folder.
func (w *Walker[S]) VisitLater(folder string, names ...string) {
	w.Pool.Go(func(scratch *S) {
		reader := NewReader(folder)
		defer reader.Close()
		w.Visit(scratch, reader, names)
	})
}

func (w *Walker[S]) descend(parent *directory, name string) (entered bool) {
	if name == ".git" || w.skips(parent, name, true) {
		return false
	}
	folder := &directory{parent.join(name), join(parent.absolute, name), parent.ignores, parent.noIgnore}
	w.Pool.Go(func(scratch *S) { w.list(scratch, folder) })
	return true
}

// ErrIrregular is the error for a pipe, socket or device, which might never end.
var ErrIrregular = errors.New("not a regular file")

func (w *Walker[S]) accepts(folder *directory, name string, kind fs.FileMode) bool {
	if !w.Wants(name) || w.skips(folder, name, false) {
		return false
	}
	if !kind.IsRegular() {
		w.Fail(folder.join(name), ErrIrregular)
	}
	return kind.IsRegular()
}

func (w *Walker[S]) skips(folder *directory, name string, isFolder bool) bool {
	if len(folder.ignores) == 0 && len(w.Exclude) == 0 {
		return false
	}
	absolute := join(folder.absolute, name)
	skipped := folder.ignores.match(absolute, name, isFolder) || w.Exclude.match(absolute, name, isFolder)
	if skipped {
		w.Skipped.Add(1)
	}
	return skipped
}

func (w *Walker[S]) follow(l link) {
	real, err := filepath.EvalSymlinks(join(l.folder.absolute, l.name))
	var target fs.FileInfo
	if err == nil {
		target, err = os.Stat(real)
	}
	if err != nil {
		if w.Wants(l.name) && !w.skips(l.folder, l.name, false) {
			w.Fail(l.folder.join(l.name), errors.New("a symbolic link that leads nowhere"))
		}
		return
	}
	real = filepath.ToSlash(real)
	within := func(inner, outer string) bool {
		return strings.HasPrefix(inner+"/", strings.TrimSuffix(outer, "/")+"/")
	}
	if slices.ContainsFunc(w.walked, func(root string) bool { return within(real, root) || within(root, real) }) {
		return
	}
	if target.IsDir() && w.descend(l.folder, l.name) {
		w.walked = append(w.walked, real)
	} else if !target.IsDir() && w.accepts(l.folder, l.name, target.Mode()) {
		w.VisitLater(l.folder.path, l.name)
	}
}

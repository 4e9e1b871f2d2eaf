package input

import (
	"cmp"
	"errors"
	"hash/crc32"
	"path"
	"slices"
	"strings"
	"sync"

	"cllint/bytecode"
	"cllint/internal/archive"
	"cllint/internal/walk"
	"cllint/internal/work"
	"cllint/javaparse"
	"cllint/model"
)

// A scan reads files once, to take their notes.
type scan struct {
	*Input
	pool work.Pool[scratch]

	found   sync.Mutex
	entries []*entry
	refused []*archive.Archive
	known   map[identity]*notes // of the class files read so far
}

// An identity is the same for identical class files, wherever they are.
type identity key

func identityOf(member archive.Member) identity {
	return identity(keyOf(path.Base(member.Name)) ^ key(member.Size)<<32 ^ key(member.CRC))
}

// scratch is the memory that one worker reuses from file to file.
type scratch struct {
	buffer    []byte
	notes     model.Slab[notes]
	hashes    model.Slab[nameHash]
	kept      model.Slab[byte]
	header    bytecode.Header
	inflater  archive.Inflater
	unescaper javaparse.Unescaper
}

func (in *Input) newScan() *scan { return &scan{Input: in, known: map[identity]*notes{}} }

func (s *scan) readNamed(files []string) {
	walker := s.walker()
	for _, file := range files {
		walker.VisitLater(path.Dir(file), path.Base(file))
	}
	if len(files) > 0 {
		s.pool.Wait()
	}
}

func isWalked(name string) bool {
	return IsInput(name) && name != "gradle-wrapper.jar" && name != "maven-wrapper.jar" &&
		!strings.HasPrefix(name, "._") // what macOS leaves beside a file on other systems
}

func (s *scan) walker() *walk.Walker[scratch] {
	return &walk.Walker[scratch]{
		Pool: &s.pool, Exclude: s.options.Exclude, NoIgnore: s.options.NoIgnore,
		Wants: isWalked, Visit: s.readFiles, Fail: s.fail,
	}
}

func (s *scan) readFolder(folder string) {
	first, walker := len(s.entries), s.walker()
	walker.Walk(folder)
	s.Skipped += int(walker.Skipped.Load())

	met := s.entries[first:]
	if slices.ContainsFunc(met, func(e *entry) bool { return e.isSource() && e.archive == nil }) {
		for _, e := range met {
			if e.archive != nil {
				e.role = Vendored
			}
		}
	}
}

func (s *scan) readFiles(w *scratch, folder walk.Reader, names []string) {
	entries := make([]*entry, 0, len(names))
	var classes []newcomer
	for _, name := range names {
		e := &entry{Member: archive.Member{Name: folder.Join(name)}, kind: kindOf(name)}
		if e.kind == archiveFile {
			s.addArchive(archive.New(e.Name))
			continue
		}
		var err error
		if w.buffer, err = folder.Read(name, w.buffer, MaxFileSize); err == nil {
			if e.Size = int64(len(w.buffer)); e.kind == classFile {
				e.CRC = crc32.ChecksumIEEE(w.buffer)
				classes = append(classes, newcomer{identityOf(e.Member), e})
			}
			err = s.note(w, e)
		}
		entries = s.keep(entries, e, err)
	}
	s.remember(classes)
	s.add(entries)
}

// note takes the notes of an entry whose content is in the worker's buffer.
func (s *scan) note(w *scratch, e *entry) error {
	e.notes = &w.notes.Take(1, 113)[0]        // so many fill one of the allocator's sizes
	e.supertypes = w.hashes.Take(2, 1024)[:0] // which is enough for most
	if e.kind == classFile {
		return s.words.noteClass(e.notes, &w.header, w.buffer)
	}
	text, err := s.text(e, w.buffer)
	if err == nil {
		e.name(stem(e.Name))
		s.words.noteSource(e.notes, w.unescaper.Searchable(text))
	}
	return err
}

func (s *scan) keep(entries []*entry, e *entry, err error) []*entry {
	if err != nil {
		s.fail(e.path(), err)
		e.notes = nil // so that a copy of it fails too
		return entries
	}
	return append(entries, e)
}

func (s *scan) add(entries []*entry) {
	s.found.Lock()
	defer s.found.Unlock()
	s.entries = append(s.entries, entries...)
	if s.options.Progress != nil {
		s.options.Progress.Add(int64(len(entries)))
	}
}

func (s *scan) addArchive(a *archive.Archive) {
	s.pool.Go(func(w *scratch) {
		s.withOpen(a, a.Open, func(contents *archive.Contents) error { return s.readArchive(w, a, contents) })
	})
}

func (s *scan) withOpen(a *archive.Archive, open func() (*archive.Contents, error), read func(*archive.Contents) error) {
	contents, err := open()
	if err == nil {
		defer contents.Close()
		err = read(contents)
	}
	if errors.Is(err, archive.ErrBomb) {
		s.found.Lock()
		defer s.found.Unlock()
		s.refused = append(s.refused, a.Outermost())
	} else if err != nil {
		s.fail(a.Path, err)
	}
}

// Members are shared out among the workers in runs of about this many inflated bytes.
const runSize = 2 << 20

func (s *scan) readArchive(w *scratch, a *archive.Archive, contents *archive.Contents) error {
	members, err := contents.List(func(name string) bool {
		return isWalked(path.Base(name)) && !strings.HasSuffix(name, "/") && !s.excludes(a, name)
	})
	if err != nil {
		return err
	}
	if err := contents.Spend(members); err != nil {
		return err
	}
	start, size := 0, int64(0)
	for i, member := range members {
		// Another worker would have to inflate an archive that is in memory all over again.
		if size += member.Size; size < runSize || a.InMemory() {
			continue
		}
		run := members[start : i+1]
		start, size = i+1, 0
		s.pool.Go(func(w *scratch) {
			s.withOpen(a, a.Open, func(contents *archive.Contents) error { s.readMembers(w, a, contents, run); return nil })
		})
	}
	s.readMembers(w, a, contents, members[start:])
	return nil
}

func (s *scan) excludes(a *archive.Archive, name string) bool {
	return len(s.options.Exclude) > 0 && s.options.Exclude.Cover(a.Path+"!/"+name)
}

func (s *scan) readMembers(w *scratch, a *archive.Archive, contents *archive.Contents, members []archive.Member) {
	entries, all := make([]*entry, 0, len(members)), make([]entry, len(members))
	unknown := s.recall(all, members)
	defer s.remember(unknown)
	for i, member := range members {
		if a.Refused() {
			return
		}
		e := &all[i]
		e.Member, e.archive, e.kind = member, a, kindOf(member.Name)
		if e.kind != archiveFile {
			entries = s.keep(entries, e, s.readMember(w, contents, e))
		} else if nested, err := a.Nested(member); err != nil {
			s.fail(e.path(), err)
		} else {
			s.withOpen(nested, func() (*archive.Contents, error) { return contents.Open(nested) },
				func(inner *archive.Contents) error { return s.readArchive(w, nested, inner) })
		}
	}
	s.add(entries)
}

// recall gives the entries of class files that have been read elsewhere their notes, and returns the others. Looking them
// all up at once is quicker than doing so between inflating one and the next.
func (s *scan) recall(entries []entry, members []archive.Member) []newcomer {
	unknown := make([]newcomer, 0, len(members))
	s.found.Lock()
	defer s.found.Unlock()
	for i, member := range members {
		id := identityOf(member)
		if entries[i].notes = s.known[id]; entries[i].notes == nil {
			unknown = append(unknown, newcomer{id, &entries[i]})
		}
	}
	return unknown
}

type newcomer struct {
	id identity
	*entry
}

// remember keeps the notes of class files for their copies, or gives them those of a copy that was read meanwhile.
func (s *scan) remember(read []newcomer) {
	s.found.Lock()
	defer s.found.Unlock()
	for _, e := range read {
		if e.kind != classFile || e.notes == nil {
			continue
		}
		if earlier := s.known[e.id]; earlier != nil && earlier.key == e.key {
			e.notes = earlier
		} else {
			s.known[e.id] = e.notes
		}
	}
}

func (s *scan) readMember(w *scratch, contents *archive.Contents, e *entry) (err error) {
	if e.Size > MaxFileSize {
		return errTooLarge
	}
	if e.notes != nil {
		return nil
	}
	if w.buffer, err = w.inflater.Read(contents, e.Member, w.buffer); err != nil {
		return err
	}
	if err := s.note(w, e); err != nil || e.kind != classFile {
		return err
	}
	if e.extendsLoaderByName || s.words.confirm(e.triggers&s.words.declared, besidesGate, w.header.Mentions) != 0 {
		e.more = &extras{e.extras().used, append(w.kept.Take(len(w.buffer), 256<<10)[:0], w.buffer...)}
	}
	return nil
}

// shelve puts what was read in order, without the archives that were refused and the files that were named twice.
func (s *scan) shelve() *shelf {
	for _, refused := range s.refused {
		s.failures = slices.DeleteFunc(s.failures, func(f Failure) bool { return strings.HasPrefix(f.Path, refused.Path+"!/") })
		s.fail(refused.Path, archive.ErrBomb)
	}
	entries := slices.DeleteFunc(s.entries, func(e *entry) bool { return e.archive != nil && e.archive.Refused() })
	if len(s.options.Paths) > 1 {
		here, seen := walk.RelativeTo("."), map[string]bool{}
		entries = slices.DeleteFunc(entries, func(e *entry) bool {
			path := here.Path(e.path())
			repeated := seen[path]
			seen[path] = true
			return repeated
		})
	}
	return newShelf(entries)
}

// compareEntries puts the user's own files before others, and then goes by path.
func compareEntries(a, b *entry) int {
	if a.archive == b.archive {
		return cmp.Or(cmp.Compare(a.role, b.role), strings.Compare(a.Name, b.Name))
	}
	return cmp.Or(cmp.Compare(a.role, b.role), strings.Compare(a.container(), b.container()))
}

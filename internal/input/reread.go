package input

import (
	"path"
	"slices"

	"cllint/internal/archive"
	"cllint/internal/walk"
	"cllint/internal/work"
	"cllint/model"
)

// holding returns the entries that hold any of some words which the first reading did not look for.
func (in *Input) holding(entries []*entry, words ...string) []*entry {
	var found model.Cache[*entry, bool]
	in.reread(entries, func(e *entry, content []byte) {
		if holdsAny(content, words) {
			found.Store(e, true)
		}
	})
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { _, holds := found.Load(e); return !holds })
}

func holdsAny(content []byte, words []string) bool {
	for _, word := range words {
		for range model.Offsets(content, word) {
			return true
		}
	}
	return false
}

// reread gives visit the content of each of the sorted entries, from several goroutines: the searchable text of a source file, or
// the bytes of a class file. Those that cannot be read are passed over; the first reading has reported them.
func (in *Input) reread(entries []*entry, visit func(*entry, []byte)) {
	const longestRun = 256
	var pool work.Pool[scratch]
	for len(entries) > 0 {
		first, length := entries[0], 1
		for length < len(entries) && entries[length].archive == first.archive &&
			(first.archive == nil && path.Dir(entries[length].Name) == path.Dir(first.Name) || first.archive != nil) &&
			(length < longestRun || first.archive != nil && first.archive.InMemory()) {
			length++
		}
		run := entries[:length]
		entries = entries[length:]
		pool.Go(func(w *scratch) { in.rereadRun(w, run, visit) })
	}
	pool.Wait()
}

// rereadRun reads entries that share a folder or an archive.
func (in *Input) rereadRun(w *scratch, run []*entry, visit func(*entry, []byte)) {
	var contents *archive.Contents
	var folder walk.Reader
	var err error
	if a := run[0].archive; a == nil {
		folder = walk.NewReader(path.Dir(run[0].Name))
		defer folder.Close()
	} else if contents, err = a.Open(); err == nil {
		defer contents.Close()
	} else {
		return
	}
	for _, e := range run {
		if contents == nil {
			w.buffer, err = folder.Read(path.Base(e.Name), w.buffer, MaxFileSize)
		} else {
			w.buffer, err = w.inflater.Read(contents, e.Member, w.buffer)
		}
		content := w.buffer
		if err == nil && e.isSource() {
			content, err = in.text(e, content)
			content = w.unescaper.Searchable(content)
		}
		if err == nil {
			visit(e, content)
		}
	}
}

package bytecode

import (
	"bytes"
	"slices"
	"sort"

	"cllint/model"
)

func (c *class) Mentions(word string) bool {
	return c.pool.mentions(word) || holds(c.borrowed.Get(c.borrowedWords), word)
}

// Mentions reports whether the class file may hold a word of a [model.Trigger].
func (h *Header) Mentions(word string) bool { return h.pool.mentions(word) }

// IsWordAt reports whether the text of a word, which is at an offset in the pool, is there as the kind of word that it must be.
func (h *Header) IsWordAt(at int, word string) bool {
	text, kind := model.CutWord(word)
	return find(h.Pool[at:min(len(h.Pool), at+len(text)+1)], text, kind, tagPackage)
}

func (p *pool) mentions(word string) bool {
	text, kind := model.CutWord(word)
	// What follows the end of an entry is a tag, and no tag is a printable character.
	return find(p.data, text, kind, tagPackage)
}

// In a list of words each starts with a NUL, and the name of what is called ends with this.
const calledMark = "\x01"

// holds reports whether a word is in a list.
func holds(words []byte, word string) bool {
	text, kind := model.CutWord(word)
	if kind == model.CalledName {
		return bytes.Contains(words, []byte(text+calledMark))
	}
	return find(words, text, kind, 0)
}

// find reports whether data holds the text and, for a word that must end there, no byte above a limit follows it.
func find(data []byte, text string, kind model.WordKind, limit byte) bool {
	for {
		at := bytes.Index(data, []byte(text))
		if end := at + len(text); at < 0 || kind == model.Anywhere || end == len(data) || data[end] <= limit {
			return at >= 0
		}
		data = data[at+1:]
	}
}

func (c *class) borrowedWords() []byte {
	var words []byte
	if bytes.Contains(c.pool.data, []byte("access$")) {
		for index := range c.pool.offsets {
			if c.pool.tag(index) == tagMethod && isPlainAccessor(c.pool.reference(index).name) {
				words = c.appendEntry(words, index)
			}
		}
	}
	return words
}

func (m *method) appendForwarded(words []byte) []byte {
	return m.class.appendReference(words, m.class.pool.reference(m.forward.operand))
}

func (m *method) Mentions(word string) bool {
	if holds(append([]byte(m.Name+calledMark), m.descriptor...), word) {
		return true
	}
	holding := m.class.entriesHolding.Get(word, func() []bool { return m.class.findEntries(word) })
	return slices.ContainsFunc(m.entries.Get(m.usedEntries), func(index uint16) bool { return int(index) < len(holding) && holding[index] })
}

// findEntries says for each entry of the pool that code can use whether it holds a word.
func (c *class) findEntries(word string) []bool {
	text, _ := model.CutWord(word)
	holding := make([]bool, len(c.pool.offsets))
	for at := 0; ; at++ { // first the texts themselves
		distance := bytes.Index(c.pool.data[min(at, len(c.pool.data)):], []byte(text))
		if at += distance; distance < 0 || at >= len(c.pool.data) {
			break
		}
		holding[c.pool.entryAround(at)] = true
	}
	var words []byte
	for index := range holding {
		if c.pool.tag(index) != tagUTF8 && c.mayHold(index, holding) {
			words = c.appendEntry(words[:0], index)
			holding[index] = holds(words, word)
		}
	}
	return holding
}

// mayHold rules out a class, string or member none of whose texts is marked.
func (c *class) mayHold(index int, marked []bool) bool {
	p := &c.pool
	isMarked := func(index int) bool { return index < len(marked) && marked[index] }
	switch tag := p.tag(index); tag {
	case tagClass, tagString:
		return isMarked(p.entry(index, tag).u2())
	case tagField, tagMethod, tagInterfaceMethod:
		r := p.entry(index, tag)
		owner, nameAndType := p.entry(r.u2(), tagClass).u2(), p.entry(r.u2(), tagNameAndType)
		name := nameAndType.u2()
		return isMarked(owner) || isMarked(name) || isMarked(nameAndType.u2()) || isPlainAccessor(p.bytes(name))
	}
	return true
}

// entryAround returns the index of the entry that an offset is in.
func (p *pool) entryAround(offset int) int {
	after := sort.Search(len(p.offsets), func(i int) bool { return int(max(p.offsets[i], p.offsets[max(0, i-1)])) > offset })
	return max(0, after-1)
}

// usedEntries lists the entries of the pool that the method and its lambdas use.
func (m *method) usedEntries() []uint16 {
	var used []uint16
	for _, part := range append([]*method{m}, m.lambdas...) {
		for in := range instructions(part.code) {
			if in.usesPool() {
				used = append(used, uint16(in.operand))
			}
		}
		for _, handler := range part.handlers() {
			used = append(used, uint16(handler.class))
		}
	}
	return used
}

func (c *class) appendEntry(words []byte, index int) []byte {
	p := &c.pool
	switch tag := p.tag(index); tag {
	case tagClass, tagString:
		return append(append(words, 0), p.bytes(p.entry(index, tag).u2())...)
	case tagField, tagMethod, tagInterfaceMethod:
		ref := p.reference(index)
		if isPlainAccessor(ref.name) {
			if accessor := c.accessor(ref); accessor != nil {
				return accessor.appendForwarded(words)
			}
		}
		return c.appendReference(words, ref)
	case tagMethodHandle:
		_, target := p.handle(index)
		return c.appendReference(words, target)
	case tagInvokeDynamic:
		if site := p.reference(index); site.owner < len(c.bootstraps) {
			for _, argument := range c.bootstraps[site.owner].arguments {
				if p.tag(argument) != tagInvokeDynamic {
					words = c.appendEntry(words, argument)
				}
			}
		}
	}
	return words
}

func (c *class) appendReference(words []byte, ref reference) []byte {
	words = append(append(words, 0), c.pool.className(ref.owner)...)
	if string(ref.name) != model.Constructor { // which goes by the name of its class
		words = append(append(words, 0), ref.name...)
	}
	if bytes.HasPrefix(ref.descriptor, []byte("(")) {
		words = append(words, calledMark...)
	}
	return append(append(words, 0), ref.descriptor...)
}

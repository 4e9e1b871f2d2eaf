package bytecode

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sort"
	"strings"

	"cllint/model"
)

func (c *class) Mentions(word string) bool {
	return c.pool.mentions(word) || holds(c.borrowed.Get(c.borrowedWords), word)
}

func (c *class) MayMention(string) []*model.Method { return c.Methods }

// Mentions reports whether the class file may hold a word of a [model.Trigger].
func (h *Header) Mentions(word string) bool { return h.pool.mentions(word) }

// IsWordAt reports whether the text of a word, which is at an offset in the pool, is there as the kind of word that it must be.
func (h *Header) IsWordAt(at int, word string) bool {
	text, kind := model.CutWord(word)
	return isWordAt(h.Pool, at, text, kind)
}

func (p *pool) mentions(word string) bool {
	text, kind := model.CutWord(word)
	return find(p.data, text, kind)
}

// In a list of words each starts with a NUL, and the name of what is called ends with this.
const calledMark = "\x01"

// holds reports whether a word is in a list.
func holds(words []byte, word string) bool {
	text, kind := model.CutWord(word)
	for at := range model.Offsets(words, text) {
		if isWordAt(words, at, text, kind) && (kind != model.CalledName || bytes.HasPrefix(words[at+len(text):], []byte(calledMark))) {
			return true
		}
	}
	return false
}

func find(data []byte, text string, kind model.WordKind) bool {
	for at := range model.Offsets(data, text) {
		if isWordAt(data, at, text, kind) {
			return true
		}
	}
	return false
}

// isWordAt goes by the bytes around a text. After the end of an entry comes a tag, and before its start its length.
func isWordAt(data []byte, at int, text string, kind model.WordKind) bool {
	end := at + len(text)
	if kind != model.Anywhere && end < len(data) && data[end] > tagPackage {
		return false
	}
	isName := kind == model.CalledName || kind == model.AssignedName
	return !isName || at == 0 || int(data[at-1]) == len(text)&0xff || !isLetter(data[at-1])
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func (c *class) borrowedWords() []byte {
	var words []byte
	if find(c.pool.data, accessorPrefix, model.Anywhere) {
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
	text, kind := model.CutWord(word)
	if kind == model.Anywhere && (strings.Contains(m.Name, text) || find(m.descriptor(), text, kind)) {
		return true
	}
	holding := m.class.holding(word)
	uses := func(part *method) bool { return part.uses(holding, kind) }
	return holding != nil && (uses(m) || slices.ContainsFunc(m.lambdas(), uses))
}

// An entrySet has a bit for each index of a pool.
type entrySet []uint64

func (s entrySet) has(index int) bool { return index>>6 < len(s) && s[index>>6]&(1<<(index&63)) != 0 }
func (s entrySet) add(index int)      { s[index>>6] |= 1 << (index & 63) }

// uses reports whether the method's own code uses one of the entries.
func (m *method) uses(entries entrySet, kind model.WordKind) bool {
	if kind == model.Anywhere && slices.ContainsFunc(m.handlers(), func(c catch) bool { return entries.has(c.class) }) {
		return true
	}
	if !mayUse(m.code, entries) {
		return false
	}
	for in := range instructions(m.code) {
		if in.usesPool() && entries.has(in.operand) && (kind != model.AssignedName || in.op == opPutField || in.op == opPutStatic || in.isCall()) {
			return true
		}
	}
	return false
}

// mayUse takes every byte for the start of an instruction, which is much quicker than finding out which ones are.
func mayUse(code []byte, entries entrySet) bool {
	for i := 0; i+2 < len(code); i++ {
		switch op := opcode(code[i]); {
		case op == opLdc && entries.has(int(code[i+1])):
			return true
		case (op >= opGetStatic || op == opLdcW) && entries.has(int(code[i+1])<<8|int(code[i+2])):
			return true
		}
	}
	return false
}

// holding returns the entries of the pool that code can use and that hold a word, or nil if there are none.
func (c *class) holding(word string) entrySet {
	return c.entriesHolding.Get(word, func() entrySet { return c.findEntries(word) })
}

func (c *class) findEntries(word string) entrySet {
	if !c.Mentions(word) {
		return nil
	}
	text, kind := model.CutWord(word)
	p, holding := &c.pool, make(entrySet, len(c.pool.offsets)/64+1)
	marked := slices.Clone(holding) // the texts that hold it, and the entries that are made of those
	mark := func(text string, kind model.WordKind) {
		for at := range model.Offsets(p.data, text) {
			if isWordAt(p.data, at, text, kind) {
				marked.add(p.entryAround(at))
			}
		}
	}
	if mark(text, kind); holds(c.borrowed.Get(c.borrowedWords), word) {
		mark(accessorPrefix, model.Anywhere)
	}
	p.markUsers(marked)
	var words []byte
	for index := range p.offsets {
		if tag := p.tag(index); tag == tagInvokeDynamic || marked.has(index) && tag != tagUTF8 && tag != tagNameAndType {
			if words = c.appendEntry(words[:0], index); holds(words, word) {
				holding.add(index)
			}
		}
	}
	return holding
}

// markUsers adds to a set of texts the classes, strings and members that are made of them.
func (p *pool) markUsers(marked entrySet) {
	isMarked := func(offset int32) bool { return marked.has(int(binary.BigEndian.Uint16(p.data[offset:]))) }
	for index, offset := range p.offsets {
		if tag := p.data[offset]; (tag == tagClass || tag == tagString || tag == tagNameAndType) && isMarked(offset+1) || tag == tagNameAndType && isMarked(offset+3) {
			marked.add(index)
		}
	}
	for index, offset := range p.offsets {
		if tag := p.data[offset]; tagField <= tag && tag <= tagInterfaceMethod && (isMarked(offset+1) || isMarked(offset+3)) {
			marked.add(index)
		}
	}
}

// entryAround returns the index of the entry that an offset is in.
func (p *pool) entryAround(offset int) int {
	after := sort.Search(len(p.offsets), func(i int) bool { return int(max(p.offsets[i], p.offsets[max(0, i-1)])) > offset })
	return max(0, after-1)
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

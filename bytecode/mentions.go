package bytecode

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"cllint/model"
)

func (c *class) Mentions(word string) bool {
	return c.pool.mentions(word) || holds(c.borrowed.Get(c.borrowedWords), word)
}

func (c *class) MayMention(word string) []*model.Method {
	text, kind := model.CutWord(word)
	holding, known := c.entriesHolding.Load(word)
	if !known {
		holding = c.findHolders(word)
	}
	if holding == nil { // as for most words, which are not worth remembering
		return nil
	}
	holding = c.entriesHolding.Store(word, holding)
	return c.written(func(o outline) bool {
		return o.isMade() || // as is each that has lambdas
			kind == model.Anywhere && (o.declares(text) || o.catches(holding)) || mayUse(o.code(), holding)
	})
}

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
		for index, offset := range c.pool.offsets {
			if c.pool.data[offset] == tagMethod && isPlainAccessor(c.pool.reference(index).name) {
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
	if kind == model.Anywhere && m.declares(text) {
		return true
	}
	holding := m.class.holding(word)
	uses := func(part *method) bool { return part.uses(holding, kind) }
	return holding != nil && (uses(m) || slices.ContainsFunc(m.lambdas, uses))
}

// declares reports whether a text is in the method's name or descriptor.
func (o outline) declares(text string) bool {
	return strings.Contains(o.name(), text) || find(o.descriptor(), text, model.Anywhere)
}

func (o outline) catches(entries *holders) bool {
	for c := range o.handlers {
		if entries.has(c.class) {
			return true
		}
	}
	return false
}

// An entrySet has a bit for each index of a pool.
type entrySet []uint64

func (s entrySet) has(index int) bool { return index>>6 < len(s) && s[index>>6]&(1<<(index&63)) != 0 }
func (s entrySet) add(index int)      { s[index>>6] |= 1 << (index & 63) }

func (s entrySet) all(yield func(index int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// uses reports whether the method's own code uses one of the entries.
func (m *method) uses(entries *holders, kind model.WordKind) bool {
	if kind == model.Anywhere && m.catches(entries) {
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

// holders are the entries of a pool that code can use and that hold some word.
type holders struct {
	entrySet
	lowBytes []byte // of their indexes, each once
}

// mayUse searches for the low bytes of the indexes, which is much quicker than finding out where instructions start.
func mayUse(code []byte, entries *holders) bool {
	for _, low := range entries.lowBytes {
		for at := 0; ; at++ {
			distance := bytes.IndexByte(code[at:], low)
			if at += distance; distance < 0 {
				break
			}
			if at >= 1 && opcode(code[at-1]) == opLdc && entries.has(int(low)) ||
				at >= 2 && (opcode(code[at-2]) >= opGetStatic || opcode(code[at-2]) == opLdcW) && entries.has(int(code[at-1])<<8|int(low)) {
				return true
			}
		}
	}
	return false
}

// holding returns nil for a word that the class does not mention.
func (c *class) holding(word string) *holders {
	return c.entriesHolding.Get(word, func() *holders { return c.findHolders(word) })
}

func (c *class) findHolders(word string) *holders {
	p := &c.pool
	var marked entrySet // the texts that hold it, and the entries that are made of those
	mark := func(text string, kind model.WordKind) {
		for at := range model.Offsets(p.data, text) {
			if isWordAt(p.data, at, text, kind) {
				if marked == nil {
					marked = p.newSet()
				}
				marked.add(p.entryAround(at))
			}
		}
	}
	text, kind := model.CutWord(word)
	if mark(text, kind); holds(c.borrowed.Get(c.borrowedWords), word) {
		mark(accessorPrefix, model.Anywhere)
	}
	if marked == nil {
		return nil
	}
	found := &holders{entrySet: p.newSet()}
	words := make([]byte, 0, 256)
	for index := range p.users(marked) {
		if tag := p.tag(index); kind == model.LiteralEnd && tag != tagString && tag != tagInvokeDynamic {
			continue
		}
		if words = c.appendEntry(words[:0], index); holds(words, word) {
			if found.add(index); !slices.Contains(found.lowBytes, byte(index)) {
				found.lowBytes = append(found.lowBytes, byte(index))
			}
		}
	}
	return found
}

func (p *pool) newSet() entrySet { return make(entrySet, len(p.offsets)/64+1) }

// users yields the classes, strings and members that are made of some texts, and every invokedynamic. It adds to the set.
func (p *pool) users(marked entrySet) iter.Seq[int] {
	return func(yield func(int) bool) {
		var sieve sieve
		for index := range marked.all {
			sieve.parts[byte(index)] = 1
		}
		for index := p.next(&sieve, 0); index < len(p.offsets); index = p.next(&sieve, index+1) {
			if tag := p.tag(index); (tag == tagClass || tag == tagString || tag == tagNameAndType) && p.hasPartIn(index, marked) {
				marked.add(index)
			}
		}
		for index := range marked.all {
			sieve.parts[byte(index)] = 1
		}
		sieve.tags[tagInvokeDynamic] = 1
		for index := p.next(&sieve, 0); index < len(p.offsets); index = p.next(&sieve, index+1) {
			tag := p.tag(index)
			if (tag == tagInvokeDynamic || tag > tagUTF8 && tag != tagNameAndType && p.hasPartIn(index, marked)) && !yield(index) {
				return
			}
		}
	}
}

// A sieve lets entries through by their tags, or by the low bytes of the indexes that they may hold.
type sieve struct{ tags, parts [256]uint8 }

// next returns the first index from one on that passes a sieve. It takes every entry to be made of two others, since
// that is quicker than telling them apart.
func (p *pool) next(s *sieve, from int) int {
	data, tags, parts := p.data[:len(p.data)+2], &s.tags, &s.parts // the class's flags follow the last entry
	for i, offset := range p.offsets[from:] {
		if at := uint(offset); parts[data[at+4]]|parts[data[at+2]]|tags[data[at]] != 0 {
			return from + i
		}
	}
	return len(p.offsets)
}

func (p *pool) hasPartIn(index int, set entrySet) bool {
	parts := binary.BigEndian.Uint32(p.data[p.offsets[index]+1 : p.offsets[index]+5])
	return set.has(int(parts>>16)) || set.has(int(parts&0xffff))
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

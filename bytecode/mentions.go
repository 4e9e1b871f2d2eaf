package bytecode

import (
	"bytes"

	"cllint/model"
)

func (c *class) Mentions(word string) bool {
	return c.pool.mentions(word) || holds(c.borrowed.Get(c.borrowedWords), word)
}

// Mentions reports whether the class file may hold a word of a [model.Trigger].
func (h *Header) Mentions(word string) bool { return h.pool.mentions(word) }

func (p *pool) mentions(word string) bool {
	text, kind := model.CutWord(word)
	for at := 0; at < len(p.data); at++ {
		distance := bytes.Index(p.data[at:], []byte(text))
		if at += distance; distance < 0 {
			break
		}
		// What follows the end of an entry is a tag, and no tag is a printable character.
		if end := at + len(text); kind == model.Anywhere || end == len(p.data) || p.data[end] <= tagPackage {
			return true
		}
	}
	return false
}

// holds reports whether a word is among those joined by NUL bytes.
func holds(words []byte, word string) bool {
	text, kind := model.CutWord(word)
	if kind == model.Anywhere {
		return bytes.Contains(words, []byte(text))
	}
	return bytes.Contains(words, []byte(text+"\x00")) || bytes.HasSuffix(words, []byte(text))
}

func (c *class) borrowedWords() []byte {
	var words []byte
	for index := range c.pool.offsets {
		if c.pool.tag(index) != tagMethod {
			continue
		}
		if accessor := c.accessor(c.pool.reference(index)); accessor != nil {
			words = accessor.class.appendReference(words, accessor.class.pool.reference(accessor.forward.operand))
		}
	}
	return words
}

func (m *method) Mentions(word string) bool {
	return holds(m.words.Get(m.allWords), word)
}

// allWords joins the names and strings that the method and its lambdas use.
func (m *method) allWords() []byte {
	words := append(append([]byte(m.Name), 0), m.descriptor...)
	for _, part := range append([]*method{m}, m.lambdas...) {
		for in := range instructions(part.code) {
			if in.usesPool() {
				words = m.class.appendEntry(words, in.operand)
			}
		}
		for _, handler := range part.handlers() {
			words = m.class.appendEntry(words, handler.class)
		}
	}
	return words
}

func (c *class) appendEntry(words []byte, index int) []byte {
	p := &c.pool
	switch tag := p.tag(index); tag {
	case tagClass, tagString:
		return append(append(words, 0), p.bytes(p.entry(index, tag).u2())...)
	case tagField, tagMethod, tagInterfaceMethod:
		ref := p.reference(index)
		if accessor := c.accessor(ref); accessor != nil {
			return accessor.class.appendReference(words, accessor.class.pool.reference(accessor.forward.operand))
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
	for _, part := range [...][]byte{c.pool.className(ref.owner), ref.name, ref.descriptor} {
		words = append(append(words, 0), part...)
	}
	return words
}

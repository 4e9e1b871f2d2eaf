package bytecode

import "bytes"

func (c *class) Mentions(word string) bool {
	return bytes.Contains(c.pool.data, []byte(word)) || bytes.Contains(c.borrowed.Get(c.borrowedWords), []byte(word))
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
	return bytes.Contains(m.words.Get(m.allWords), []byte(word))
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

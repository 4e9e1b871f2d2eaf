package javaparse

import (
	"slices"
	"sort"

	"cllint/model"
)

func (c *classDecl) Mentions(word string) bool {
	if c == c.unit.classes[0] {
		return c.unit.mentions(extent{0, c.extent.end}, word) // the imports too
	}
	return c.unit.mentions(c.extent, word)
}

func (c *classDecl) Fields() []*model.Field            { return c.fields }
func (c *classDecl) MayBeNamed(string) []*model.Method { return c.methods }

// MayMention goes from the word to the methods, where there are so many that asking each would take long.
func (c *classDecl) MayMention(word string) []*model.Method {
	const many = 256
	if !c.Mentions(word) {
		return nil
	}
	if len(c.methods) < many || word == "" {
		return c.methods
	}
	// Those that are written come first, in order. Only constructors and the rest have code in other places.
	count := sort.Search(len(c.methods), func(i int) bool { return declOf(c.methods[i]).extent.end == 0 })
	written, implied := c.methods[:count], c.methods[count:]
	methods := slices.DeleteFunc(c.Constructors(), func(m *model.Method) bool { return declOf(m).extent.end == 0 })
	for _, at := range c.unit.offsetsIn(c.extent, word) {
		i := sort.Search(count, func(i int) bool { return declOf(written[i]).extent.end > at })
		methods = append(methods, written[i:min(i+1, count)]...)
	}
	slices.SortFunc(methods, func(a, b *model.Method) int { return int(a.Span.Pos - b.Span.Pos) })
	return append(slices.Compact(methods), implied...)
}

func (m *methodDecl) Mentions(word string) bool {
	u := m.class.unit
	if m.form != written && m.Name != model.StaticInitializer &&
		slices.ContainsFunc(m.class.components, func(p parameter) bool { return u.mentions(p.written, word) }) {
		return true
	}
	code := m.extent
	if _, kind := model.CutWord(word); kind == model.CalledName && m.body != nil { // its own name is no call
		code = m.body.extent
	}
	return u.mentions(code, word) || slices.ContainsFunc(m.initializers(), func(p *piece) bool { return u.mentions(p.named(), word) })
}

// mentions reports whether a stretch of code holds the word outside its comments.
func (u *unit) mentions(e extent, word string) bool {
	return word == "" || len(u.offsetsIn(e, word)) > 0
}

func (u *unit) offsetsIn(e extent, word string) []int {
	offsets := u.words.Get(word, func() []int { return u.find(word) })
	first, _ := slices.BinarySearch(offsets, e.start)
	count, _ := slices.BinarySearch(offsets[first:], e.end)
	return offsets[first : first+count]
}

// maxSearches is how many names a file is searched for before it is worth an index of them all.
const maxSearches = 100

func (u *unit) find(word string) (offsets []int) {
	if text, kind := model.CutWord(word); (kind == model.CalledName || kind == model.AssignedName) && u.searches.Add(1) > maxSearches {
		return slices.DeleteFunc(slices.Clone(u.names()[text]), func(at int) bool { return !IsWordAt(u.code, at, word) })
	}
	from, spelling := 0, Spelling(word)
	searchUpTo := func(end int) {
		for at := range model.Offsets(u.code[from:end], spelling) {
			if IsWordAt(u.code, from+at, word) {
				offsets = append(offsets, from+at)
			}
		}
	}
	for _, comment := range u.comments {
		if comment.start >= from {
			searchUpTo(comment.start)
			from = comment.end
		}
	}
	searchUpTo(len(u.code))
	return offsets
}

// names returns where each identifier and keyword is in the code.
func (u *unit) names() map[string][]int {
	return u.nameIndex.Get(func() map[string][]int {
		index := map[string][]int{}
		for l := u.lexerAt(0); l.kind != endOfFile; l.next() {
			if l.kind == word {
				index[u.text(l.token())] = append(index[u.text(l.token())], l.start)
			}
		}
		return index
	})
}

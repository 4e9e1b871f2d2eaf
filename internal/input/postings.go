package input

// postings find entries by the hashes of names. They are a hash table in three slices. Unlike a map of slices, that
// takes no allocation for each name, and gives the garbage collector few pointers to follow.
type postings struct {
	entries []*entry
	latest  []int32 // by bucket: the posting that was added last, or 0
	all     []posting
}

type posting struct {
	name           nameHash
	entry, earlier int32
}

func newPostings(entries []*entry, names func(*entry) []nameHash) *postings {
	count := 1
	for _, e := range entries {
		count += len(names(e))
	}
	p := &postings{entries: entries, latest: make([]int32, 1+count/4), all: make([]posting, 1, count)}
	for i, e := range entries {
		if !e.isCopy() {
			for _, name := range names(e) {
				latest := p.bucket(name)
				p.all = append(p.all, posting{name, int32(i), *latest})
				*latest = int32(len(p.all) - 1)
			}
		}
	}
	return p
}

func (p *postings) bucket(name nameHash) *int32 { return &p.latest[name%nameHash(len(p.latest))] }

// of returns the entries that have a name, in no order and perhaps with repeats.
func (p *postings) of(name nameHash) (found []*entry) {
	for i := *p.bucket(name); i != 0; i = p.all[i].earlier {
		if p.all[i].name == name {
			found = append(found, p.entries[p.all[i].entry])
		}
	}
	return found
}

package model

// dominatorTree holds, by block index, each block's parent and the range of preorder numbers below it.
type dominatorTree struct{ parent, first, size []int }

// Dominates reports whether every path from the entry to other passes through b. A block dominates itself.
func (b *Block) Dominates(other *Block) bool {
	tree := b.Body.dominators.Get(b.Body.dominatorTree)
	distance := tree.first[other.Index] - tree.first[b.Index]
	return 0 <= distance && distance < tree.size[b.Index]
}

// Dominator returns the nearest other block that dominates b, or nil for the entry.
func (b *Block) Dominator() *Block {
	if b.Index == 0 {
		return nil
	}
	if len(b.Preds) == 1 {
		return b.Preds[0]
	}
	return b.Body.Blocks[b.Body.dominators.Get(b.Body.dominatorTree).parent[b.Index]]
}

// Dominates reports whether v is reached before other on every path to other.
func (v *Value) Dominates(other *Value) bool {
	if v.Block == other.Block {
		return v.ID < other.ID
	}
	return v.Block.Dominates(other.Block)
}

// dominatorTree uses the iterative algorithm of Cooper, Harvey and Kennedy, which relies on reverse postorder.
func (b *Body) dominatorTree() dominatorTree {
	const unset = -1
	count := len(b.Blocks)
	parent := make([]int, count)
	for i := 1; i < count; i++ {
		parent[i] = unset
	}
	for changed := true; changed; {
		changed = false
		for _, block := range b.Blocks[1:] {
			common := unset
			for _, pred := range block.Preds {
				other := pred.Index
				if parent[other] == unset {
					continue
				}
				for common != unset && common != other {
					if common > other {
						common = parent[common]
					} else {
						other = parent[other]
					}
				}
				common = other
			}
			changed = changed || parent[block.Index] != common
			parent[block.Index] = common
		}
	}

	tree := dominatorTree{parent, make([]int, count), make([]int, count)}
	for i := count - 1; i > 0; i-- {
		tree.size[i]++
		tree.size[parent[i]] += tree.size[i]
	}
	tree.size[0]++
	taken := make([]int, count)
	for i := 1; i < count; i++ {
		tree.first[i] = tree.first[parent[i]] + 1 + taken[parent[i]]
		taken[parent[i]] += tree.size[i]
	}
	return tree
}

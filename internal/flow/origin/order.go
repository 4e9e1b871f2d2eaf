package origin

import (
	"slices"

	"cllint/model"
)

// Onward returns a block and those that can follow it while nothing throws.
func Onward(start *model.Block) []*model.Block {
	blocks := []*model.Block{start}
	seen := make([]bool, len(start.Body.Blocks))
	seen[start.Index] = true
	for i := 0; i < len(blocks); i++ {
		for _, next := range blocks[i].Succs {
			if !seen[next.Index] {
				seen[next.Index] = true
				blocks = append(blocks, next)
			}
		}
	}
	return blocks
}

// Precedes reports whether a can run before b in one invocation of their method.
func Precedes(a, b *model.Value) bool { return Leads(a, b, nil) }

// Leads reports whether b can run after a, in one invocation of their method, with none of the barriers between.
func Leads(a, b *model.Value, barriers []*model.Value) bool {
	if a.Block.Body != b.Block.Body {
		return false
	}
	seen := make([]bool, len(a.Block.Body.Blocks))
	var run func(block *model.Block, after int) bool
	run = func(block *model.Block, after int) bool {
		for _, v := range block.Values {
			if v.ID > after && (v == b || slices.Contains(barriers, v)) {
				return v == b
			}
		}
		for next := range block.Next() {
			if !seen[next.Index] {
				if seen[next.Index] = true; run(next, -1) {
					return true
				}
			}
		}
		return false
	}
	return run(a.Block, a.ID)
}

// Repeats reports whether the use can run again on one object, which made gives.
func (u Use) Repeats(made *model.Value) bool {
	fresh := []*model.Value{made}
	for hop := range u.Trail() {
		if hop.crossing != nil && hop.Op != model.Param {
			fresh = append(fresh, hop.Value)
		}
	}
	at := u.By
	for in := u.frame; !Leads(at, at, fresh); at, in = in.call.Value, in.call.frame {
		if in == nil || at.Block.Body == made.Block.Body {
			return false
		}
	}
	return true
}

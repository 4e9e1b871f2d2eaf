package origin

import (
	"slices"

	"cllint/model"
)

// Catcher returns the first block of the catch clause that takes an exception thrown by v, or nil if it leaves the
// method. Finally blocks, and clauses that only pass the same exception on, are looked through.
func Catcher(v *model.Value, exception model.Type) *model.Block {
	for _, handler := range v.Handlers() {
		if handler.Type != "" && v.Class().Subtype(exception, handler.Type) == model.Yes && !rethrows(handler.Block) {
			return handler.Block
		}
	}
	return nil
}

// rethrows reports whether a handler always ends by throwing what it caught.
func rethrows(handler *model.Block) bool {
	exits := 0
	for _, block := range Onward(handler) {
		switch last := block.Last(); {
		case last.Op == model.Return, last.Op == model.Throw && last.Args[0].Uncast().Op != model.Caught:
			return false
		case last.Op == model.Throw:
			exits++
		}
	}
	return exits > 0
}

// Recovers reports whether the method can go on to return after a handler.
func Recovers(handler *model.Block) bool {
	return handler != nil && slices.ContainsFunc(Onward(handler), func(b *model.Block) bool { return b.Last().Op == model.Return })
}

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
func Precedes(a, b *model.Value) bool {
	return a.Block.Body == b.Block.Body && (a.Block == b.Block && a.ID < b.ID || a.Block.Reaches(b.Block))
}

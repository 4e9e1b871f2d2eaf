package model

import "iter"

// A Body is the code of a method, as a control-flow graph in SSA form.
type Body struct {
	Method *Method
	// Params holds the receiver, if there is one, and then the parameters. They pair with the Args of a [Call],
	// and after the receiver with those of a [New].
	Params []*Value
	// Blocks are all reachable, and in reverse postorder: the entry is first, and only loops go backwards.
	Blocks []*Block
	// Size is one more than the highest [Value.ID].
	Size int

	dominators Lazy[dominatorTree]
}

// A Block is a straight run of instructions.
type Block struct {
	Body  *Body
	Index int
	// Values starts with the phis and ends with one [Goto], [If], [Return] or [Throw].
	Values []*Value
	// Preds lists once each block that leads here, by a jump or by an exception.
	Preds []*Block
	// Succs is where the block goes on: one block after Goto, and the true and false ones after If.
	Succs []*Block
	// Handlers are tried in order when the block's last raising instruction raises. A block that has any holds just
	// one such instruction, and ends with it or with a Goto right after it. Its result does not exist in a handler.
	Handlers []Handler
}

// A Handler is a catch clause or a finally block.
type Handler struct {
	// Type is the class of exception that it takes. It is empty for any: a finally block or a monitor's release.
	Type Type
	// Block starts, after its phis, with a [Caught].
	Block *Block
}

// Values yields every instruction of the body, block by block. A nil body has none.
func (b *Body) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		if b == nil {
			return
		}
		for _, block := range b.Blocks {
			for _, v := range block.Values {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// This returns the receiver, or nil in a static method.
func (b *Body) This() *Value {
	if len(b.Params) > 0 && b.Params[0].Op == This {
		return b.Params[0]
	}
	return nil
}

// Param returns a parameter by its position, not counting the receiver, or nil.
func (b *Body) Param(i int) *Value {
	if b.This() != nil {
		i++
	}
	if i >= len(b.Params) {
		return nil
	}
	return b.Params[i]
}

// Last returns the instruction that ends the block.
func (b *Block) Last() *Value { return b.Values[len(b.Values)-1] }

// Next yields the blocks that can follow b: its successors, then its handlers.
func (b *Block) Next() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for i := range len(b.Succs) + len(b.Handlers) {
			if !yield(b.next(i)) {
				return
			}
		}
	}
}

func (b *Block) next(i int) *Block {
	if i < len(b.Succs) {
		return b.Succs[i]
	}
	return b.Handlers[i-len(b.Succs)].Block
}

// Reaches reports whether some path of at least one step, exceptions included, leads from b to other.
// A block that reaches itself is in a loop.
func (b *Block) Reaches(other *Block) bool {
	seen := make([]bool, len(b.Body.Blocks))
	for work := []*Block{b}; len(work) > 0; {
		block := work[len(work)-1]
		work = work[:len(work)-1]
		for next := range block.Next() {
			if next == other {
				return true
			}
			if !seen[next.Index] {
				seen[next.Index] = true
				work = append(work, next)
			}
		}
	}
	return false
}

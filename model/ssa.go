package model

import (
	"errors"
	"slices"
	"sync"
)

// ssa turns variables into phis, after Braun and others: a read looks backwards for the writes that reach it.
type ssa struct {
	builder *Builder
	*scratch
	steps int
}

// scratch is the memory that building needs only until it has finished.
type scratch struct {
	assigned map[slot]*Value // what each variable holds at the end of each block, as far as is known
	pending  []pendingPhi
}

var scratches = sync.Pool{New: func() any { return &scratch{assigned: map[slot]*Value{}} }}

// release keeps the memory for the next body, unless clearing it would cost most bodies more than it saves.
func (s *scratch) release() {
	if len(s.assigned) <= 512 {
		clear(s.assigned)
		clear(s.pending)
		s.pending = s.pending[:0]
		scratches.Put(s)
	}
}

type slot struct {
	block    int32
	variable Variable
}

type pendingPhi struct {
	phi      *Value
	variable Variable
}

// everywhere is the block of a variable that has one value wherever it is read.
const everywhere = -1

func slotOf(block *Block, variable Variable) slot { return slot{int32(block.Index), variable} }

// newPhi stands for what a variable holds on entry to a block. It has no operands yet.
func (s *ssa) newPhi(block *Block, variable Variable) *Value {
	phi := s.builder.allocate(&Value{Op: Phi}, block)
	s.assigned[slotOf(block, variable)] = phi
	s.pending = append(s.pending, pendingPhi{phi, variable})
	return phi
}

// atEnd returns what the variable holds when the block ends. Only blocks where paths join need a phi.
func (s *ssa) atEnd(block *Block, variable Variable) *Value {
	if only := s.assigned[slot{everywhere, variable}]; only != nil {
		return only
	}
	join, v := block, s.assigned[slotOf(block, variable)]
	for ; v == nil && len(join.Preds) == 1; v = s.assigned[slotOf(join, variable)] {
		join = join.Preds[0]
		s.steps++
	}
	if v == nil {
		v = s.newPhi(join, variable)
	}
	for ; block != join; block = block.Preds[0] {
		s.assigned[slotOf(block, variable)] = v
	}
	return v
}

// complete links the reachable blocks and gives every phi its operands.
func (s *ssa) complete() error {
	body := s.builder.body
	reachable := reversePostorder(body.Blocks)
	for _, block := range reachable {
		if len(block.Values) == 0 || block.Last().Op < Goto {
			return errors.New("control runs off the end of the code")
		}
		for next := range block.Next() {
			if next.Preds == nil {
				next.Preds = s.builder.someEdges(1)
			}
			if len(next.Preds) == 0 || next.Preds[len(next.Preds)-1] != block {
				next.Preds = append(next.Preds, block)
			}
		}
	}

	phis := make([][]*Value, len(body.Blocks))
	for i := 0; i < len(s.pending); i++ {
		phi, variable := s.pending[i].phi, s.pending[i].variable
		phi.Args = s.builder.Operands(len(phi.Block.Preds))
		for j, pred := range phi.Block.Preds {
			phi.Args[j] = s.atEnd(pred, variable)
		}
		if s.steps += len(phi.Args); s.builder.Exhausted() {
			return ErrTooLarge
		}
		if len(phi.Args) == 0 {
			phi.Op = Opaque // read before any write
		}
		// Most have one operand, and are dropped here. Those that only turn out to are left for later.
		if only := phi.onlyOperand(); only != nil {
			phi.replacement = only
		} else {
			phis[phi.Block.Index] = append(phis[phi.Block.Index], phi)
		}
	}
	for _, block := range reachable {
		if own := phis[block.Index]; len(own) > 0 {
			block.Values = slices.Concat(own, block.Values)
		}
	}
	body.setBlocks(reachable)
	return nil
}

func (b *Body) setBlocks(blocks []*Block) {
	b.Blocks = blocks
	for i, block := range blocks {
		block.Index = i
	}
}

// reversePostorder returns the blocks that the first one reaches. Where there is a choice, the true branch comes
// before the false one, and both before handlers.
func reversePostorder(blocks []*Block) []*Block {
	type visit struct {
		block *Block
		left  int // how many of its next blocks are still to be tried
	}
	order := make([]*Block, 0, len(blocks))
	seen := make([]bool, len(blocks))
	stack := make([]visit, 0, 64)
	push := func(block *Block) {
		seen[block.Index] = true
		stack = append(stack, visit{block, len(block.Succs) + len(block.Handlers)})
	}
	for push(blocks[0]); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			order = append(order, top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		top.left--
		if next := top.block.next(top.left); !seen[next.Index] {
			push(next)
		}
	}
	slices.Reverse(order)
	return order
}

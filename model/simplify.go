package model

import "slices"

// maxRounds bounds how often folding is repeated. What is left unfolded after that is still right.
const maxRounds = 16

// simplify removes what one compiler leaves and another does not, so that both front ends agree.
func simplify(body *Body) {
	removeTrivialPhis(body)
	number(body)
	rewriteIdioms(body)
	for round, changed := 0, true; changed && round < maxRounds; round++ {
		changed = foldConstants(body)
		if dropIdleHandlers(body) || changed {
			changed = removeDeadEdges(body) || changed
		}
		removeTrivialPhis(body)
	}
	removeUnused(body)
	number(body)
	for v := range body.Values() {
		if v.Op == Phi {
			v.Type, v.Span = commonType(v.Args), v.Block.Last().Span
		}
	}
}

// current returns what v has been replaced by, or v.
func (v *Value) current() *Value {
	last := v
	for last.replacement != nil {
		last = last.replacement
	}
	for v != last {
		v, v.replacement = v.replacement, last
	}
	return last
}

func (v *Value) replaceWith(other *Value) {
	if other = other.current(); other != v {
		v.replacement = other
	}
}

func (v *Value) refreshArgs() {
	for i, arg := range v.Args {
		if arg.replacement != nil {
			v.Args[i] = arg.current()
		}
	}
}

// removeTrivialPhis replaces each phi that has one possible value, then drops all that has been replaced.
func removeTrivialPhis(body *Body) {
	for changed := true; changed; {
		changed = false
		for _, block := range body.Blocks {
			for _, v := range block.Values {
				if v.Op != Phi {
					break
				}
				if only := v.onlyOperand(); only != nil && v.replacement == nil {
					v.replacement, changed = only, true
				}
			}
		}
	}
	for _, block := range body.Blocks {
		block.Values = slices.DeleteFunc(block.Values, func(v *Value) bool {
			v.refreshArgs()
			return v.replacement != nil
		})
	}
}

func (v *Value) onlyOperand() *Value {
	var only *Value
	for _, arg := range v.Args {
		if arg = arg.current(); arg == v || arg == only {
			continue
		}
		if only != nil {
			return nil
		}
		only = arg
	}
	return only
}

// foldConstants reports whether it decided a branch.
func foldConstants(body *Body) (decided bool) {
	for v := range body.Values() {
		v.refreshArgs()
		switch v.Op {
		case Arithmetic:
			x, knownX := v.Args[0].Int()
			y, knownY := v.Args[1].Int()
			if n, ok := v.Operator.Apply(v.Type, x, y); ok && knownX && knownY {
				v.Op, v.Args, v.Operator, v.Constant = Const, nil, "", IntOf(n)
			}
		case Concat:
			foldConcat(v)
		case If:
			decided = foldBranch(v) || decided
		}
	}
	return decided
}

// maxConstant is the longest string that a class file can hold. Folding stops there, or doubling would never end.
const maxConstant = 65535

func foldConcat(v *Value) {
	text := ""
	for _, part := range v.Args {
		if part.Op != Const || len(text) > maxConstant {
			return
		}
		text += part.Constant.Format(part.Type)
	}
	v.Op, v.Args, v.Constant = Const, nil, StringOf(text)
}

func foldBranch(v *Value) (decided bool) {
	if zero, ok := v.Args[1].Int(); ok && zero == 0 && v.Args[0].Operator == Order {
		copy(v.Args, v.Args[0].Args)
	}
	x, y := v.Args[0], v.Args[1]
	if x.Op != Const {
		return false
	}
	if y.Op != Const {
		v.Args[0], v.Args[1], v.Operator = y, x, v.Operator.Swapped()
		return false
	}
	switch v.Operator.Compare(x.Constant, y.Constant) {
	case Unknown:
		return false
	case Yes:
		v.Block.Succs = v.Block.Succs[:1]
	case No:
		v.Block.Succs = v.Block.Succs[1:]
	}
	v.Op, v.Args, v.Operator = Goto, nil, ""
	return true
}

// dropIdleHandlers takes the handlers from the blocks that no longer raise, and reports whether there were any.
func dropIdleHandlers(body *Body) (dropped bool) {
	for _, block := range body.Blocks {
		if len(block.Handlers) > 0 && !slices.ContainsFunc(block.Values, func(v *Value) bool { return v.Raises() && v.replacement == nil }) {
			block.Handlers, dropped = nil, true
		}
	}
	return dropped
}

// removeDeadEdges drops the blocks that cannot be reached, and reports whether any other has lost a predecessor.
func removeDeadEdges(body *Body) (changed bool) {
	reachable := reversePostorder(body.Blocks)
	for _, block := range body.Blocks {
		block.Index = -1
	}
	body.setBlocks(reachable)

	for _, block := range reachable {
		kept := 0
		for i, pred := range block.Preds {
			if pred.Index < 0 || !pred.leadsTo(block) {
				continue
			}
			block.Preds[kept] = pred
			for _, phi := range block.phis() {
				phi.Args[kept] = phi.Args[i]
			}
			kept++
		}
		changed = changed || kept < len(block.Preds)
		block.Preds = block.Preds[:kept]
		for _, phi := range block.phis() {
			phi.Args = phi.Args[:kept]
		}
	}
	return changed
}

func (b *Block) leadsTo(other *Block) bool {
	return slices.Contains(b.Succs, other) ||
		slices.ContainsFunc(b.Handlers, func(h Handler) bool { return h.Block == other })
}

func (b *Block) phis() []*Value {
	return b.Values[:slices.IndexFunc(b.Values, func(v *Value) bool { return v.Op != Phi })]
}

// removeUnused drops the phis and constants that nothing with an effect needs.
func removeUnused(body *Body) {
	const unused, used = 0, 1
	removable := func(v *Value) bool {
		return v.Op == Phi || v.Op == Const || v.Operator == Order || v.Op == Opaque && len(v.Args) == 0
	}
	for v := range body.Values() {
		v.ID = unused
	}
	work := make([]*Value, 0, 16)
	for v := range body.Values() {
		if v.ID == unused && !removable(v) {
			v.ID, work = used, append(work, v)
		}
		for len(work) > 0 {
			user := work[len(work)-1]
			work = work[:len(work)-1]
			for _, arg := range user.Args {
				if arg.ID == unused {
					arg.ID, work = used, append(work, arg)
				}
			}
		}
	}
	for _, block := range body.Blocks {
		block.Values = slices.DeleteFunc(block.Values, func(v *Value) bool { return v.ID == unused })
	}
}

// number gives each value its ID and its list of uses.
func number(body *Body) {
	body.Size = 0
	var uses Slab[*Value]
	for v := range body.Values() {
		v.ID, v.Uses = body.Size, v.Uses[:0]
		body.Size++
	}
	for v := range body.Values() {
		for _, arg := range v.Args {
			if arg.Uses == nil {
				arg.Uses = uses.Take(1, body.Size)[:0]
			}
			if len(arg.Uses) == 0 || arg.Uses[len(arg.Uses)-1] != v {
				arg.Uses = append(arg.Uses, v)
			}
		}
	}
}

func commonType(values []*Value) Type {
	var common Type
	for _, v := range values {
		if v.Type != "" && common != "" && v.Type != common {
			return ""
		}
		if v.Type != "" {
			common = v.Type
		}
	}
	return common
}

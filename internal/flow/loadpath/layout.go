package loadpath

import (
	"slices"
	"sort"

	"cllint/model"
)

// A layout is what a walk needs to know of a body before it follows any path.
type layout struct {
	body *model.Body
	// alias maps each value, by ID, to an earlier one that it is sure to equal, or to itself.
	alias []*model.Value
	// lastUse gives, by ID, the last instruction at which a value may still be needed.
	lastUse []int
	// loopEnd gives, for a block that starts a loop, the last block that jumps back to it.
	loopEnd []int
	// changes holds, by a field's name, the assignments to it and the calls on its content.
	changes map[string][]*model.Value
	// loops holds the blocks of the loops that have been asked about, by their first block.
	loops map[*model.Block]map[*model.Block]bool
	// waits says that the method blocks until another thread is done, as a hand-made lock does.
	waits bool
}

func newLayout(body *model.Body) *layout {
	l := &layout{
		body: body, changes: map[string][]*model.Value{}, loops: map[*model.Block]map[*model.Block]bool{},
	}
	for v := range body.Values() {
		if v.Op == model.SetField {
			l.changes[v.Field.Name] = append(l.changes[v.Field.Name], v)
		} else if field := fieldCalledOn(v); field != "" {
			l.changes[field] = append(l.changes[field], v)
		}
		l.waits = l.waits || v.Op == model.Call && (v.Callee.Name == "wait" || v.Callee.Name == "await")
	}
	l.findAliases()
	l.findLastUses()
	return l
}

// fieldCalledOn returns the name of the field whose content is the receiver of a call.
func fieldCalledOn(v *model.Value) string {
	if v.Op == model.Call && v.Receiver() != nil && v.Receiver().Uncast().Op == model.GetField {
		return v.Receiver().Uncast().Field.Name
	}
	return ""
}

// calledOn returns the first call of one of these methods on the same field as the call v, or nil.
func (l *layout) calledOn(v *model.Value, names ...string) *model.Value {
	for _, other := range l.changes[fieldCalledOn(v)] {
		if other.Op == model.Call && slices.Contains(names, other.Callee.Name) {
			return other
		}
	}
	return nil
}

func (l *layout) assigns(field string) bool {
	return slices.ContainsFunc(l.changes[field], func(v *model.Value) bool { return v.Op == model.SetField })
}

// A question is a flag or a predicate of the method's own object, which gives the same answer when asked again.
type question struct {
	op    model.Op
	owner model.Type
	name  string
	args  [2]*model.Value
}

func (l *layout) questionOf(v *model.Value) (q question, ok bool) {
	if v.Type != model.Boolean || len(v.Args) > len(q.args) || v.Receiver() != nil && v.Receiver().Op != model.This {
		return q, false
	}
	copy(q.args[:], v.Args)
	switch q.op = v.Op; v.Op {
	case model.GetField:
		q.owner, q.name = v.Field.Owner, v.Field.Name
		return q, !l.assigns(q.name)
	case model.Call:
		q.owner, q.name = v.Callee.Owner, v.Callee.Name
		return q, true
	}
	return q, false
}

func (l *layout) findAliases() {
	l.alias = make([]*model.Value, l.body.Size)
	asked := map[question]*model.Value{}
	for v := range l.body.Values() {
		l.alias[v.ID] = v
		if v.Op == model.Cast {
			l.alias[v.ID] = l.alias[v.Args[0].ID]
		} else if q, ok := l.questionOf(v); ok {
			if first := asked[q]; first != nil && first.Dominates(v) {
				l.alias[v.ID] = first
			} else {
				asked[q] = v
			}
		}
	}
}

func (l *layout) findLastUses() {
	blocks := l.body.Blocks
	l.lastUse, l.loopEnd = make([]int, l.body.Size), make([]int, len(blocks))
	for v := range l.body.Values() {
		for i, arg := range v.Args {
			at := v.ID
			if v.Op == model.Phi {
				at = v.Block.Preds[i].Last().ID
			}
			id := l.alias[arg.ID].ID
			l.lastUse[id] = max(l.lastUse[id], at)
		}
	}
	var loops []*model.Block
	for _, block := range blocks {
		for _, pred := range block.Preds {
			l.loopEnd[block.Index] = max(l.loopEnd[block.Index], pred.Index)
		}
		if len(block.Preds) > 0 && l.loopEnd[block.Index] >= block.Index {
			loops = append(loops, block)
		}
	}
	// A value that is needed inside a later loop is needed until that loop ends.
	for id := range l.lastUse {
		for _, loop := range loops[sort.Search(len(loops), func(i int) bool { return loops[i].Values[0].ID > id }):] {
			if loop.Values[0].ID > l.lastUse[id] {
				break
			}
			l.lastUse[id] = max(l.lastUse[id], blocks[l.loopEnd[loop.Index]].Last().ID)
		}
	}
}

// staysIn answers which outcome of a branch keeps to a loop, if just one does.
func (l *layout) staysIn(loop, branch *model.Block) model.Answer {
	inside := l.loops[loop]
	if inside == nil {
		inside = map[*model.Block]bool{loop: true}
		work := slices.DeleteFunc(slices.Clone(loop.Preds), func(pred *model.Block) bool { return pred.Index < loop.Index })
		for ; len(work) > 0; work = work[1:] {
			if block := work[0]; !inside[block] {
				inside[block], work = true, append(work, block.Preds...)
			}
		}
		l.loops[loop] = inside
	}
	switch then, otherwise := inside[branch.Succs[0]], inside[branch.Succs[1]]; {
	case then == otherwise:
		return model.Unknown
	case then:
		return model.Yes
	}
	return model.No
}

// rejoins reports whether both sides of a branch come together again at once and with the same values,
// as they do around a log statement.
func rejoins(branch *model.Block) bool {
	const longest = 16
	reached := make([]*model.Block, 0, 2*longest)
	for _, block := range branch.Succs {
		for range longest {
			if slices.Contains(reached, block) {
				return block.Values[0].Op != model.Phi
			}
			if reached = append(reached, block); len(block.Succs) != 1 {
				break
			}
			block = block.Succs[0]
		}
	}
	return false
}

// yieldsClass reports whether a value is a class, or holds one that the method takes out. Its type may not say so,
// where it comes from a generic method or from one that is not in view.
func yieldsClass(v *model.Value) bool { return leadsToClass(v, 4) }

func leadsToClass(v *model.Value, depth int) bool {
	return v.Type == model.JavaClass || depth > 0 && slices.ContainsFunc(v.Uses, func(use *model.Value) bool {
		switch use.Op {
		case model.Return:
			return use.Method().Result() == model.JavaClass
		case model.InstanceOf:
			return use.Subject == model.JavaClass
		case model.Phi, model.Cast, model.GetField:
			return leadsToClass(use, depth-1)
		case model.Call:
			return use.Callee.Name == "get" && len(use.Args) == 1 && leadsToClass(use, depth-1)
		}
		return false
	})
}

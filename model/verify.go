package model

import (
	"errors"
	"fmt"
	"slices"
)

// Verify checks what the documentation of [Body], [Block] and [Value] promises, and returns the first breach.
func (b *Body) Verify() error {
	for i, block := range b.Blocks {
		if err := block.verifyShape(i); err != nil {
			return fmt.Errorf("b%d: %w", i, err)
		}
	}
	values := slices.Collect(b.Values())
	for id, v := range values {
		if v.ID != id {
			return fmt.Errorf("%s: has the wrong number", v)
		}
		if err := v.verify(values); err != nil {
			return fmt.Errorf("%s: %w", v, err)
		}
	}
	return nil
}

func (b *Block) verifyShape(index int) error {
	if b.Index != index || (len(b.Preds) == 0) != (index == 0) {
		return errors.New("is misnumbered or unreachable")
	}
	if len(b.Values) == 0 || slices.IndexFunc(b.Values, func(v *Value) bool { return v.Op >= Goto }) != len(b.Values)-1 {
		return errors.New("does not have one jump, at its end")
	}
	if last := b.Last().Op; last == Goto && len(b.Succs) != 1 || last == If && len(b.Succs) != 2 || last > If && len(b.Succs) != 0 {
		return errors.New("has the wrong number of successors")
	}
	if slices.ContainsFunc(b.Values[len(b.phis()):], func(v *Value) bool { return v.Op == Phi }) {
		return errors.New("has a phi after other instructions")
	}
	if raiser := slices.IndexFunc(b.Values, (*Value).Raises); len(b.Handlers) > 0 && (raiser < 0 || raiser < len(b.Values)-2) {
		return errors.New("has handlers, but does not end with its one raising instruction")
	}
	for _, handler := range b.Handlers {
		if handler.Block.Values[len(handler.Block.phis())].Op != Caught {
			return errors.New("has a handler that catches nothing")
		}
	}
	for next := range b.Next() {
		if !slices.Contains(next.Preds, b) {
			return fmt.Errorf("is not a predecessor of b%d", next.Index)
		}
	}
	for _, pred := range b.Preds {
		if !pred.leadsTo(b) {
			return fmt.Errorf("does not follow b%d", pred.Index)
		}
	}
	return nil
}

var fixedArity = map[Op]int{
	Const: 0, ClassLiteral: 0, This: 0, Param: 0, Caught: 0, Goto: 0, Length: 1, Cast: 1, InstanceOf: 1,
	MonitorEnter: 1, MonitorExit: 1, Throw: 1, GetElement: 2, Arithmetic: 2, If: 2, SetElement: 3,
}

func (v *Value) verify(all []*Value) error {
	if arity, fixed := fixedArity[v.Op]; fixed && len(v.Args) != arity || v.Op == Phi && len(v.Args) != len(v.Block.Preds) {
		return errors.New("has the wrong number of operands")
	}
	if (v.Callee != nil) != (v.Op == Call || v.Op == New || v.Op == Closure) || (v.Field != nil) != (v.Op == GetField || v.Op == SetField) {
		return errors.New("has the wrong kind of reference")
	}
	for i, arg := range v.Args {
		use := v
		if v.Op == Phi {
			use = v.Block.Preds[i].Last()
		}
		if arg.ID >= len(all) || all[arg.ID] != arg || !arg.Dominates(use) {
			return fmt.Errorf("operand %d is not defined on every path", i)
		}
	}
	return nil
}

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
		case last.Op == model.Return, last.Op == model.Throw && (last.Args[0].Uncast().Op != model.Caught || last.Args[0].Uncast().Block != handler):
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

// IsRecovered reports whether an exception thrown by v is caught and got over, in its method or in all its callers.
func IsRecovered(v *model.Value, exception model.Type) bool {
	return Everywhere(v, func(at *model.Value) bool { return Recovers(Catcher(at, exception)) })
}

// TriesAnotherWay reports whether an exception thrown by v is caught, in its method or in all its callers, and
// something is done about it that is not done on success: work, or a record of the failure for other code to act on.
func TriesAnotherWay(v *model.Value, exception model.Type, isWork func(*model.Value) bool) bool {
	return Everywhere(v, func(at *model.Value) bool {
		handler := Catcher(at, exception)
		if !Recovers(handler) {
			return false
		}
		onSuccess := Onward(at.Block)
		for _, block := range Onward(handler) {
			acts := func(step *model.Value) bool {
				if slices.Contains(onSuccess, block) {
					return step.Op == model.Phi && isActedOn(step, isWork)
				}
				return isWork(step) || IsResult(step) && isActedOn(step.Args[0], isWork) || step.Op == model.SetField
			}
			if Recovers(block) && slices.ContainsFunc(block.Values, acts) {
				return true
			}
		}
		return false
	})
}

// isActedOn reports whether the value is tested, here or where it is passed, and work is done if it is null or false.
func isActedOn(v *model.Value, isWork func(*model.Value) bool) bool {
	return slices.ContainsFunc(Of(v).Uses(), func(use Use) bool { return use.HasFallback(isWork) })
}

// HasFallback reports whether the use is a test that leads to work of its own when the value is null or false.
func (u Use) HasFallback(isWork func(*model.Value) bool) bool {
	if u.By.Op != model.If || u.By.Args[1].Op != model.Const {
		return false
	}
	missing := u.By.Block.Succs[0]
	if u.By.Operator != model.Equal {
		missing = u.By.Block.Succs[1]
	}
	return slices.ContainsFunc(Onward(missing), func(block *model.Block) bool {
		return slices.ContainsFunc(block.Values, isWork) && missing.Dominates(block) && len(missing.Preds) == 1 && Recovers(block)
	})
}

// IsInHandler reports whether v runs only after an exception was caught.
func IsInHandler(v *model.Value) bool {
	for block := v.Block; block != nil; block = block.Dominator() {
		if slices.ContainsFunc(block.Values, func(first *model.Value) bool { return first.Op == model.Caught }) {
			return true
		}
	}
	return false
}

// IsMeantToThrow reports whether a test wants an exception from v: it calls fail if there is none, or has an assertion
// about what v's lambda throws.
func IsMeantToThrow(v *model.Value, exception model.Type) bool {
	fails := func(next *model.Value) bool {
		return next.Op == model.Call && next.Callee.Name == "fail" && v.Dominates(next) && !IsInHandler(next) &&
			len(Conditions(next)) == len(Conditions(v))
	}
	assertsThrow := func(use Use) bool {
		return use.By.Op == model.Call && slices.Contains(throwAssertions, use.By.Callee.Name)
	}
	isAsserted := func(lambda *model.Value) bool { return slices.ContainsFunc(LocalUses(lambda), assertsThrow) }
	return Recovers(Catcher(v, exception)) && InMethod(v.Method(), fails) ||
		v.Method().IsLambda() && slices.ContainsFunc(RunFrom(v.Method()), isAsserted)
}

var throwAssertions = []string{"assertThrows", "assertThrowsExactly", "expectThrows", "assertThatThrownBy", "isThrownBy"}

package loadpath

import (
	"slices"
	"strings"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// branch follows the sides of an If that a state can take.
func (a *activation) branch(s *state, v *model.Value) {
	x, y := a.valueOf(s, v.Args[0]), a.valueOf(s, v.Args[1])
	holds := compare(x, v.Operator, y)
	if holds == model.Unknown && y.null == model.Yes && a.isSureLoader(x) {
		holds = compare(nonNull, v.Operator, y)
	}
	if x.null == model.Yes && x.exit.In != nil && y.null == model.Yes {
		x.exit = Site{} // a null that has been noticed is the fault of whoever returns it next
		a.refine(s, v.Args[0], x)
	}
	if holds == model.Unknown && !isFromName(x) && y.null != model.Yes && isStage(v) {
		s.facts |= Obscured
	}
	if holds == model.Unknown && isLastCase(v) {
		holds = v.Operator.OfEqual()
	}
	if loop := s.entering; holds == model.Unknown && loop != nil {
		// A loop is taken to run at least once, or a list of names to test or of loaders to ask would count for nothing.
		if s.entering = nil; !a.probing && !isFromName(x) && !x.has(guard|cached) {
			holds = a.staysIn(loop, v.Block)
		}
	}
	for i, succ := range v.Block.Succs {
		switch taken := i == 0; {
		case holds == model.Unknown:
			if side := *s; a.assume(&side, v, x, y, taken) {
				a.jump(&side, v.Block, succ, value{})
			}
		case taken == (holds == model.Yes):
			a.jump(s, v.Block, succ, value{})
		}
	}
}

func compare(x value, operator model.Operator, y value) model.Answer {
	zero, one := model.IntOf(0), model.IntOf(1)
	if x.has(optional) {
		x = nonNull
	}
	switch {
	case x.shape == constant && y.shape == constant:
		return operator.Compare(x.constant, y.constant)
	case x.has(positive) && y == constantOf(zero):
		return operator.Compare(one, zero)
	case x.null == model.Yes && y.null == model.Yes, x == theLoader && y == theLoader:
		return operator.OfEqual()
	case x.null != model.Unknown && y.null != model.Unknown && x.null != y.null:
		return operator.OfDistinct()
	}
	return model.Unknown
}

// switchedOn returns the enum value whose ordinal a selector stands for, or else the selector.
func switchedOn(selector *model.Value) *model.Value {
	ordinal := selector
	if ordinal.Op == model.GetElement { // javac's table of cases
		ordinal = ordinal.Args[1]
	}
	if ordinal.Op == model.Call && ordinal.Callee.Name == "ordinal" && len(ordinal.Args) == 1 {
		return ordinal.Args[0]
	}
	return selector
}

func enumNamed(from *model.Class, name model.Type) *model.Class {
	if class := from.Lookup(name); class != nil && class.Flags.Has(model.Enum) {
		return class
	}
	return nil
}

// isStage reports whether a branch is on the enum or boolean that a loop takes from a fixed list. What the loader does
// first then depends on the order of that list. One that is configured may have any order.
func isStage(branch *model.Value) bool {
	stage := switchedOn(branch.Args[0])
	list, kind := stage.Uncast(), stage.Type
	switch {
	case list.Op == model.GetElement && list.Args[1].Op == model.Phi:
		list, kind = list.Args[0], list.Args[0].Type.Element()
	case list.Calls("java.util.Iterator", "next") && list.Args[0].Receiver() != nil:
		list = list.Args[0].Receiver()
	default:
		return false
	}
	isFixed := list.Op == model.NewArray || list.Op == model.GetField && list.Field.Static || list.Op == model.Call && list.Receiver() == nil
	return isFixed && (kind.Unboxed() == model.Boolean || enumNamed(branch.Class(), kind) != nil)
}

// isLastCase recognises the last test of a switch that has a case for each constant of an enum.
func isLastCase(v *model.Value) bool {
	selector := v.Args[0]
	if len(selector.Uses) < 2 || !isCase(v) {
		return false
	}
	enum := enumNamed(v.Class(), switchedOn(selector).Type)
	if enum == nil {
		return false
	}
	left := 0
	for _, field := range enum.Fields() {
		if field.Flags.Has(model.Enum) {
			left++
		}
	}
	for _, use := range selector.Uses {
		if left > 0 && isCase(use) && use.Block.Dominates(v.Block) {
			if left--; left == 0 {
				return use == v
			}
		}
	}
	return false
}

func isCase(v *model.Value) bool {
	return v.Op == model.If && v.Operator == model.Equal && !v.Args[1].IsNull() &&
		(v.Args[1].Op == model.Const || v.Args[1].Op == model.GetField && v.Args[1].Field.Static)
}

// assume notes what follows from taking one side of a branch, and reports whether any name can take it.
func (a *activation) assume(s *state, v *model.Value, x, y value, taken bool) bool {
	operator := v.Operator
	if !taken {
		operator = operator.Negated()
	}
	equal := operator == model.Equal
	a.consult(s, a.site(v), x)
	switch n, isInteger := y.integer(); {
	case y.null == model.Yes:
		a.assumeNull(s, v, x, equal)
	case isInteger && (n == 0 || n == 1) && (equal || operator == model.NotEqual) && isTruth(v.Args[0], x):
		a.assumeTruth(s, v, x, equal == (n == 1))
	case isSelf(x) && y.role == Context, isSelf(y) && x.role == Context:
		s.facts |= notContext
	case x == theLoader && equal:
		a.refine(s, v.Args[1], x)
	case y == theLoader && equal:
		a.refine(s, v.Args[0], y)
	case equal && y.null == model.No && y.shape != constant && x.null == model.Unknown && !isFromName(x):
		x.null = model.No
		a.refine(s, v.Args[0], x)
	case isFromName(x) || isFromName(y):
		a.narrow(&s.path, a.testAt(a.site(v)), taken)
		if n == '[' && equal {
			s.facts |= arrayName
		}
	case isInteger && x.has(absence):
		a.narrow(&s.path, a.settingAt(a.site(v)), taken)
	}
	return s.names != formula.False
}

func isTruth(v *model.Value, x value) bool {
	return v.Type.Unboxed() == model.Boolean || x.test != nil || x.has(presence)
}

// consult notes what a decision rests on.
func (a *activation) consult(s *state, at Site, x value) {
	if x.has(claim) {
		s.facts |= Claimed
	}
	if x.has(packageClaim) {
		s.facts |= PackageClaimed
	}
	if x.has(guard) {
		s.facts |= Guarded
	}
	switch {
	case rejoins(at.At.Block):
	case x.has(guard):
		s.path = s.because(stopped, at)
	case x.has(mutable) && !s.facts.Has(defined|Guarded):
		s.path = s.uncaused().with(consulted)
	default:
		s.path = s.uncaused()
	}
}

func (a *activation) refine(s *state, v *model.Value, known value) {
	if v = a.alias[v.ID]; v.Op != model.Const {
		a.set(s, v.ID, known)
	}
}

func (a *activation) assumeNull(s *state, v *model.Value, x value, isNull bool) {
	if x.has(lookedUp) && isFromName(x) && isOnlyTested(v.Args[0]) {
		a.narrow(&s.path, a.testAt(a.site(v)), isNull)
	}
	s.path = a.knowingNull(s.path, a.site(v), v.Args[0].Type, x, isNull)
	if x.null = model.No; isNull {
		x = value{null: model.Yes}
	}
	if isAskedAgain(v.Args[0], v) {
		a.refine(s, v.Args[0], x)
	}
}

// isOnlyTested reports whether nothing is read from the result of a lookup, which then serves as a predicate.
func isOnlyTested(v *model.Value) bool {
	return (v.Op == model.Call || v.Op == model.Cast) && len(v.Uses) == 1 && v.Uses[0].Op == model.If
}

// isAskedAgain reports whether anything but one branch can depend on whether a value is null.
// Remembering that for any other value would only keep states apart.
func isAskedAgain(v, branch *model.Value) bool {
	return v.Op == model.Cast || slices.ContainsFunc(v.Uses, func(use *model.Value) bool {
		switch use.Op {
		case model.Call, model.New:
			return use.Receiver() != v && !strings.HasPrefix(string(use.Callee.Owner), "java.") && !strings.HasPrefix(use.Callee.Name, "define")
		case model.Concat, model.GetField, model.SetField, model.Length:
			return false
		}
		return use != branch
	})
}

// knowingNull returns the path on which a value of some type is null, or is not.
func (w *walker) knowingNull(p path, at Site, t model.Type, x value, isNull bool) path {
	isLoader := x.shape == otherLoader || w.is(t, model.ClassLoader)
	switch {
	case isLoader && w.roleOf(x) == Parent:
		if isNull {
			return p.with(AskedParent)
		}
	case isFromName(x) && (isLoader || x.name == partOfName && !x.has(lookedUp)):
		w.narrow(&p, w.testAt(at), isNull)
	case x.has(lookedUp) && isNull:
		return p.missing(at)
	case x.has(lookedUp):
		return p.with(vouched)
	case x.shape == stored || isLoader || t != model.JavaClass && !isContent(t) && !isFromName(x):
		w.narrow(&p, w.settingAt(at), isNull)
	}
	return p
}

func (a *activation) assumeTruth(s *state, v *model.Value, x value, truth bool) {
	a.refine(s, v.Args[0], boolean(truth))
	switch {
	case x.test != nil:
		a.narrow(&s.path, x.test, truth)
		if truth && x.test.isForArrays() {
			s.facts |= arrayName
		}
	case x.has(absence):
		a.narrow(&s.path, a.settingAt(a.site(v)), truth)
	case x.role == Context:
		s.facts |= notContext
	case isFromName(x):
		a.narrow(&s.path, a.testAt(a.site(v)), truth)
	}
	if x.has(presence) && truth {
		s.facts |= vouched
	} else if x.has(lookedUp) {
		s.path = s.missing(a.site(v))
	}
}

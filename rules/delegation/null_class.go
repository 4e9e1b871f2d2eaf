package delegation

import (
	"slices"

	"cllint/internal/flow/definer"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// null-class proves that a null constant, or the null of a lookup that missed, can be what loadClass returns.
// It skips values that are merely not known to be classes.
var nullClass = &lint.Rule{
	ID:       "null-class",
	Faults:   []*lint.Fault{returnsNull, guardReturnsNull, orphanReturnsNull},
	Requires: loadpath.Requires,
	Check:    checkNullClass,
	Fixable:  true,
}

var (
	returnsNull = &lint.Fault{
		Level: lint.Warning,
		Label: "can return null",
		Why:   "callers of loadClass expect a class or ClassNotFoundException, and fail later with NullPointerException",
		Help:  "throw ClassNotFoundException for a class that is not there",
	}
	guardReturnsNull = &lint.Fault{
		Level: lint.Note, Label: "returns null to a request that comes round again", Why: returnsNull.Why, Help: returnsNull.Help,
	}
	orphanReturnsNull = &lint.Fault{
		Level: lint.Note, Label: "returns null if the loader has no parent", Why: returnsNull.Why, Help: returnsNull.Help,
	}
)

func checkNullClass(pass *lint.Pass) {
	for _, offence := range loadpath.Locate(loadpath.Of(pass), nullResults) {
		fault := returnsNull
		if offence.Event.Facts.Has(loadpath.Guarded) {
			fault = guardReturnsNull
		} else if needsNullParent(offence.Event) && !definer.HasNullParent(offence.Loader.Class) {
			fault = orphanReturnsNull
		}
		finding := offence.Finding(fault, "loadClass of %s can return null", offence.Class)
		finding.Steps = offence.OriginSteps("the null comes from here")
		pass.Flag(finding.With(fixNullClass(pass, offence)))
	}
}

// nullResults lists the warnings first, since one return statement gets one finding.
func nullResults(loader *loadpath.Loader) []*loadpath.Event {
	nulls := func(guarded bool) []*loadpath.Event {
		return loader.Where(func(e *loadpath.Event) bool {
			return e.Kind == loadpath.NullResult && e.Facts.Has(loadpath.Guarded) == guarded && !isForChildren(loader, e) && !followsPredicate(e)
		})
	}
	return append(nulls(false), nulls(true)...)
}

// needsNullParent reports whether a null gets to its return statement only by branches for a loader with no parent.
func needsNullParent(e *loadpath.Event) bool {
	if e.At == nil || e.At.Op != model.Return {
		return false
	}
	source := e.Origin.Innermost(func(site loadpath.Site) bool { return site.At != nil && site.At.Method() == e.At.Method() }).At
	lacksParent := func(c origin.Condition) bool {
		return c.IsNull() && c.X.Calls(model.ClassLoader, "getParent") && c.X.Receiver().Op == model.This
	}
	type holder struct {
		value *model.Value
		block *model.Block
	}
	stopped, seen := false, map[holder]bool{}
	for work := []holder{{e.At.Args[0], e.At.Block}}; len(work) > 0; work = work[1:] {
		at := work[0]
		if at.value.Op != model.Phi {
			if at.value != source && !at.value.IsNull() {
				continue
			} else if at.value.Block == at.block {
				return false
			}
		}
		for i, pred := range at.block.Preds {
			before := holder{at.value, pred}
			if at.value.Block == at.block {
				before.value = at.value.Args[i]
			}
			if c, isChoice := origin.Branch(pred, at.block); isChoice && lacksParent(c) {
				stopped = true
			} else if !seen[before] && !(isChoice && c.NonNull() == before.value) {
				seen[before], work = true, append(work, before)
			}
		}
	}
	return stopped && source != nil
}

// followsPredicate reports whether a null comes from another object that has first been asked a question, as in
// "if (found.isPresent()) return found.type()". The walk does not tie the two together.
func followsPredicate(e *loadpath.Event) bool {
	return e.Origin.Innermost(func(site loadpath.Site) bool {
		call := site.At
		return call != nil && call.Op == model.Call && call.Receiver() != nil && call.Receiver().Op != model.This && len(call.Arguments()) == 0 &&
			slices.ContainsFunc(origin.Conditions(call), func(c origin.Condition) bool {
				return c.X.Op == model.Call && c.X.Type == model.Boolean && c.X.Receiver() == call.Receiver()
			})
	}).At != nil
}

// isForChildren reports whether an event happens only in a protected overload that the loader's loadClass(String) does
// not come to. Child loaders call that, and they take null for a miss.
func isForChildren(loader *loadpath.Loader, e *loadpath.Event) bool {
	return !e.Entry().Flags.Has(model.Public) && e.Entry() != loader.Events[0].Entry()
}

package model

import (
	"slices"
)

// A Trigger names the words that code must hold for a rule to have anything to say, so that other code is never
// parsed. [Method.Mentions] says where words are looked for.
type Trigger struct {
	// Word selects the methods to look at.
	Word string
	// With must all appear too, anywhere in the same top-level class. One of under seven letters must be in
	// the same class file.
	With []string
	// If passes over the methods in which it holds of no call that has the word in its name. It is only there
	// to save lowering them, so it must hold of every call that the rule could report.
	If func(call *Sketch) bool
}

// Where returns copies of the triggers, with a test as their [Trigger.If].
func Where(test func(call *Sketch) bool, triggers ...Trigger) []Trigger {
	triggers = slices.Clone(triggers)
	for i := range triggers {
		triggers[i].If = test
	}
	return triggers
}

// CallsOf returns a trigger for the calls of each method.
func CallsOf(names ...string) []Trigger {
	triggers := make([]Trigger, len(names))
	for i, name := range names {
		triggers[i].Word = Called(name)
	}
	return triggers
}

// Select returns the methods that the trigger selects in a top-level class and the classes inside it.
func (t Trigger) Select(top *Class) []*Method {
	if len(t.With) > 0 && !t.isIn(top.Nest()...) {
		return nil
	}
	return t.narrow(top.NestMentioning(t.Word))
}

// narrow returns those of the methods that may pass the trigger's test, each followed by its lambdas.
func (t Trigger) narrow(methods []*Method) (selected []*Method) {
	for _, method := range methods {
		if t.If == nil || method.Class.Program.Exhaustive || method.AnySketch(t.Word, t.If) {
			selected = append(selected, method.WithLambdas()...)
		}
	}
	return selected
}

// isIn reports whether each of the words that must come with the trigger's own is in one of the classes.
func (t Trigger) isIn(classes ...*Class) bool {
	return !slices.ContainsFunc(t.With, func(word string) bool {
		return !slices.ContainsFunc(classes, func(c *Class) bool { return c.Mentions(word) })
	})
}

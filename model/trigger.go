package model

import (
	"bytes"
	"slices"
	"strings"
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

// A WordKind says what a word must be in order to count.
type WordKind uint8

// The kinds of word. A plain string is of the first.
const (
	Anywhere   WordKind = iota // any part of a name or of a string literal
	CalledName                 // the end of the name of a method that is called, referred to or declared, or of a class that is made
	LiteralEnd                 // the end of a string literal
)

// Called returns a word that only a method's name can be, so that Called("getResource") is not in getResourceBundle.
func Called(name string) string { return name + "()" }

// CallsOf returns a trigger for the calls of each method.
func CallsOf(names ...string) []Trigger {
	triggers := make([]Trigger, len(names))
	for i, name := range names {
		triggers[i].Word = Called(name)
	}
	return triggers
}

// Quoted returns a word that only the end of a string literal can be.
func Quoted(text string) string { return text + `"` }

// CutWord returns the text and the kind of a word.
func CutWord(word string) (text string, kind WordKind) {
	if text, found := strings.CutSuffix(word, "()"); found {
		return text, CalledName
	}
	if text, found := strings.CutSuffix(word, `"`); found {
		return text, LiteralEnd
	}
	return word, Anywhere
}

// IsInName reports whether the name of a method holds a word.
func IsInName(word string, name []byte) bool {
	text, kind := CutWord(word)
	if kind == Anywhere {
		return bytes.Contains(name, []byte(text))
	}
	return kind == CalledName && bytes.HasSuffix(name, []byte(text))
}

// Select returns the methods that the trigger selects in a top-level class and the classes inside it.
func (t Trigger) Select(top *Class) []*Method {
	nest := top.Nest()
	if !t.isIn(nest...) {
		return nil
	}
	var methods []*Method
	for _, class := range nest {
		methods = append(methods, t.methodsOf(class)...)
	}
	return methods
}

// methodsOf returns the methods and lambdas of one class that the trigger's own word selects.
func (t Trigger) methodsOf(class *Class) []*Method {
	methods := class.DeclaredMentioning(t.Word)
	if t.If != nil && !class.Program.Exhaustive {
		methods = slices.DeleteFunc(slices.Clone(methods), func(m *Method) bool { return !m.AnyCall(t.Word, t.If) })
	}
	return withLambdas(methods)
}

// isIn reports whether each of the words that must come with the trigger's own is in one of the classes.
func (t Trigger) isIn(classes ...*Class) bool {
	return !slices.ContainsFunc(t.With, func(word string) bool {
		return !slices.ContainsFunc(classes, func(c *Class) bool { return c.Mentions(word) })
	})
}

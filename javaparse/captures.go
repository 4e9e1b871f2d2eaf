package javaparse

import (
	"iter"
	"slices"
	"strings"

	"cllint/model"
)

// An environment is what a local or anonymous class takes from the code around it.
type environment struct {
	captures  []capture
	constants []*local
	// An anonymous class's constructor passes its first parameters on to this one.
	superConstructor *model.MethodRef
	superArguments   []model.Type
}

// A capture is a local variable that a class keeps a copy of.
type capture struct {
	name  string
	t     javaType
	field *model.Field
}

var noEnvironment = &environment{}

// surroundings returns the environment of a class, lowering the code around it to learn that.
func (c *classDecl) surroundings() *environment {
	if c.host == nil {
		return noEnvironment
	}
	return c.environment.Get(func() *environment {
		for _, method := range c.outer.Methods() {
			if m := declOf(method); m.body == c.host || slices.Contains(m.initializers(), c.host) {
				method.Body()
			}
		}
		return noEnvironment // unless lowering has set it meanwhile
	})
}

// mayCapture reports whether the code around a class may declare a variable of that name. It lowers nothing.
func (c *classDecl) mayCapture(name string) bool {
	if c.host == nil {
		return false
	}
	isParameter := c.host.method != nil && slices.ContainsFunc(c.host.method.parameters, func(p parameter) bool { return p.name == name })
	return isParameter || strings.Contains(c.unit.text(extent{c.host.start, c.extent.start}), name) ||
		c.early && c.outer.mayCapture(name) // it cannot read the copy that the outer class keeps
}

// capture records which of the visible locals a class names, directly or through a local class that it uses.
func (l *lowering) capture(c *classDecl, e environment) {
	var add func(name string)
	seen := map[string]bool{}
	add = func(name string) {
		if seen[name] || c.Field(name) != nil {
			return
		}
		seen[name] = true
		if v := l.findLocal(name); v != nil && v.constant != nil {
			e.constants = append(e.constants, &local{name: name, t: v.t, constant: v.constant})
		} else if v != nil {
			e.captures = append(e.captures, capture{name, v.t, c.newField(&fieldDecl{known: &v.t}, "val$"+name, model.Final|model.Synthetic)})
		} else if used := l.piece.localClass(name, c.extent.start); used != nil && used != c {
			for _, captured := range l.environmentOf(used).captures {
				add(captured.name)
			}
		}
	}
	for name := range c.simpleNames() {
		add(name)
	}
	c.environment.Get(func() *environment { return &e })
}

// simpleNames yields the words in a class that may name a local variable or class of the code around it.
func (c *classDecl) simpleNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		l := lexer{code: c.unit.code[:c.extent.end], end: c.extent.start}
		for before := byte(0); l.end < c.extent.end; before = l.symbol {
			if l.next(); l.kind != word {
				continue
			}
			name := shared(l.text())
			if (before != '.' && l.peek().symbol != '(' || isCapitalized(name)) && !yield(name) {
				return
			}
		}
	}
}

// environmentOf is surroundings for use while lowering, when the code around the class may be this very code.
func (l *lowering) environmentOf(c *classDecl) *environment {
	if c.host != nil && c.outer == l.class {
		return c.environment.Get(func() *environment { return noEnvironment })
	}
	return c.surroundings()
}

func (l *lowering) capturedValues(e *environment) []*model.Value {
	values := make([]*model.Value, len(e.captures))
	for i, captured := range e.captures {
		if p, visible := l.variableNamed(captured.name); visible {
			values[i] = l.load(p).value
		} else {
			values[i] = l.opaque(captured.t).value
		}
	}
	return values
}

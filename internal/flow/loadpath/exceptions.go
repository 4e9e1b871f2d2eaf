package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

const (
	classNotFound   model.Type = "java.lang.ClassNotFoundException"
	fileNotFound    model.Type = "java.io.FileNotFoundException"
	noSuchFile      model.Type = "java.nio.file.NoSuchFileException"
	ioException     model.Type = "java.io.IOException"
	malformedURL    model.Type = "java.net.MalformedURLException"
	linkageError    model.Type = "java.lang.LinkageError"
	illegalArgument model.Type = "java.lang.IllegalArgumentException"
	nullPointer     model.Type = "java.lang.NullPointerException"
	security        model.Type = "java.lang.SecurityException"
	privileged      model.Type = "java.security.PrivilegedActionException"
	anyException    model.Type = "java.lang.Exception"
	anyRuntime      model.Type = "java.lang.RuntimeException"
	anyError        model.Type = "java.lang.Error"
)

func (w *walker) isUnchecked(class model.Type) bool {
	return w.is(class, anyRuntime) || w.is(class, anyError)
}

// thrownBy returns the exception of a throw statement, marked as a miss if that is why it is thrown.
func (a *activation) thrownBy(s *state, throw *model.Value) value {
	thrown := a.valueOf(s, throw.Args[0])
	if thrown.shape != exception {
		thrown = value{shape: exception, null: model.No, class: throw.Args[0].Type}
	}
	made := throw.Args[0].Uncast().Op != model.Caught
	switch {
	case thrown.has(miss):
	case s.cause == missed:
		thrown.marks |= miss
	case made && !s.facts.Has(vouched) && (thrown.class == classNotFound || thrown.class == fileNotFound || thrown.class == noSuchFile):
		thrown.marks, s.causeAt = thrown.marks|miss, a.site(throw)
	}
	if thrown.has(miss) && thrown.exit.In == nil && a.isUnchecked(thrown.class) {
		thrown.exit = a.site(throw)
	}
	if made && thrown.has(exact) && !s.facts.Has(AskedParent|AskedOther|AfterStub|Obscured) && s.cause != missed &&
		a.scope.lookup != nil && a.scope.lookup.Method.Is("loadClass", model.String) {
		a.record(s.path, happening{Kind: Refusal, Site: a.site(throw), Exception: thrown.class})
	}
	return thrown
}

// raise takes an exception to the handlers that may catch it, and out of the method unless one is sure to.
func (a *activation) raise(s *state, at *model.Value, thrown value) {
	for _, handler := range at.Handlers() {
		if handler.Type == "" {
			a.jump(s, at.Block, handler.Block, thrown)
			return
		}
		// From here the path carries the miss, so that a handler which chooses what to throw is not blamed.
		caught, handling := thrown.without(miss), state{path: s.uncaused(), env: s.env}
		if thrown.has(miss) {
			handling.cause = missed
		}
		takes := at.Class().Subtype(thrown.class, handler.Type)
		if takes == model.Yes || handler.Type == model.Throwable {
			a.jump(&handling, at.Block, handler.Block, caught)
			return
		}
		if takes == model.Unknown || !thrown.has(exact) && a.is(handler.Type, thrown.class) {
			caught.class = handler.Type
			a.jump(&handling, at.Block, handler.Block, caught)
		}
	}
	i := slices.IndexFunc(a.thrown, func(e escape) bool { return e.exception == thrown })
	if i < 0 {
		i, a.thrown = len(a.thrown), append(a.thrown, escape{exception: thrown})
	}
	a.steps += i / 8
	a.add(&a.thrown[i].states, &state{path: s.path})
}

// around returns the scope of a call that is made in this one.
func (s scope) around(v *model.Value) scope {
	for _, handler := range v.Handlers() {
		if handler.Type != "" {
			s.catches = true
			s.catchesLinkage = s.catchesLinkage || origin.Catcher(v, linkageError) != nil
			s.catchesArgument = s.catchesArgument || origin.Catcher(v, illegalArgument) != nil
			break
		}
	}
	return s
}

// failures returns how a call that is not followed can fail.
func (w *walker) failures(c *call, target *model.Method) []outcome {
	var thrown []outcome
	fail := func(p path, class model.Type) {
		o := p.uncaused().throwing(class)
		if o.value = o.value.without(exact); class == ioException {
			o.value = o.value.marked(exact) // missingFile describes the subclasses that matter
		}
		thrown = append(thrown, o)
	}
	if target != nil {
		for _, class := range target.Signature().Throws {
			if !w.isUnchecked(class) && !(w.probing && w.isAccident(class, c, target)) {
				fail(c.path, class)
			}
		}
	} else if len(c.Uses) > 0 && c.scope.catches {
		fail(c.path.with(Obscured), anyException)
	}
	if w.probing && c.scope.catches {
		fail(c.path, anyRuntime)
		if target == nil {
			fail(c.path, model.Throwable)
		} else if !target.Class.IsJDK() && target.Name != model.Constructor {
			fail(c.path, anyError)
		}
	}
	return thrown
}

// isAccident reports whether an exception from a call says nothing about the name, so that no loader can count on it.
func (w *walker) isAccident(class model.Type, c *call, target *model.Method) bool {
	if !target.Class.IsJDK() || class != ioException {
		return class == malformedURL && c.Creates(api.URL) && len(c.args) == 2 // a file name under a base URL
	}
	isStream := c.hasReceiver() && isContent(c.Callee.Owner) && c.Callee.Owner.Package() == "java.io"
	return len(w.missingFile(c)) > 0 || isStream && (c.path.cause != missed || c.named("close"))
}

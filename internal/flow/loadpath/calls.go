package loadpath

import (
	"slices"
	"strings"

	"cllint/model"
)

// A call is about to be made on some path.
type call struct {
	// Value names the method: it is a Call, a New or a method reference. It is nil for a call that the JDK makes.
	*model.Value
	site  Site
	args  []value // with the receiver first
	path  path
	scope scope
}

// A scope is what the callers of a method have set up around it.
type scope struct {
	catches, catchesLinkage, catchesArgument bool
	// compute is the running computeIfAbsent of a map that does not allow re-entry.
	compute Site
	// lookup is the nearest loadClass or findClass, in which findings are placed.
	lookup *Frame
	// foreign counts the running methods that are not the loader's own code.
	foreign int
}

func (c *call) returns(v value) []outcome { return []outcome{c.path.returning(v)} }

// arg returns an argument by its position, counting the receiver.
func (c *call) arg(i int) value {
	if i < len(c.args) {
		return c.args[i]
	}
	return value{}
}

func (c *call) hasReceiver() bool {
	return (c.Callee.Kind == model.Virtual || c.Callee.Kind == model.Super) && len(c.args) > 0
}

func (c *call) named(names ...string) bool { return slices.Contains(names, c.Callee.Name) }

func (c *call) passes(matches func(value) bool) bool {
	return slices.ContainsFunc(c.args, func(arg value) bool { return arg.carries(matches) })
}

// comparesWithContext reports whether a predicate is asked how the loader and the context loader are related.
func (c *call) comparesWithContext() bool {
	return c.Type == model.Boolean && c.passes(isOrHasContext) && slices.ContainsFunc(c.args, isSelf) && !c.passes(isFromName)
}

// yieldsClass reports whether the result is a class, by the method's declaration or by what is done with it.
func (c *call) yieldsClass(target *model.Method) bool {
	if target != nil && target.Result() != model.Object {
		return target.Result() == model.JavaClass
	}
	return c.Op == model.Call && yieldsClass(c.Value)
}

// with returns the call with other arguments.
func (c *call) with(args ...value) *call {
	other := *c
	other.args = args
	return &other
}

func (c *call) along(p path) *call {
	other := *c
	other.path = p
	return &other
}

// call returns the ways in which a call ends.
func (w *walker) call(c *call) []outcome {
	if c.Callee.Kind == model.Init {
		return w.construct(c)
	}
	target := c.Target()
	if c.comparesWithContext() {
		c = c.along(c.path.with(notContext))
	}
	if !c.hasReceiver() {
		return w.callOther(c, target)
	}
	receiver := c.args[0]
	switch {
	case receiver.has(optional):
		return w.optionalCall(c)
	case receiver.null == model.Yes:
		return w.dereferenceNull(c, receiver)
	case receiver.shape == stored && (target == nil || !target.Class.IsJDK() || isFunctionCall(target)):
		receiver = w.known(receiver)
		c = c.with(append([]value{receiver}, c.args[1:]...)...)
	}
	switch {
	case isSelf(receiver):
		return w.callSelf(c, target)
	case receiver.shape == closure && (target == nil || target.Flags.Has(model.Abstract)):
		return w.apply(c, receiver, c.args[1:]...)
	}
	return w.callOther(c, target)
}

// dereferenceNull fails as the JVM does. Only the null of a lookup makes that a miss.
func (w *walker) dereferenceNull(c *call, null value) []outcome {
	if !null.has(lookedUp) {
		return []outcome{c.path.uncaused().with(Obscured).throwing(nullPointer)}
	}
	o := c.path.because(missed, null.origin).throwing(nullPointer)
	o.value.exit = c.site
	return []outcome{o}
}

func (w *walker) construct(c *call) []outcome {
	if c.Creates("java.io.DataInputStream") && c.arg(0).null == model.Yes {
		return c.returns(c.args[0]) // it fails at the first read, as the null itself would
	}
	made := nonNull
	if c.Op != model.Call {
		made = w.instance(Site{At: c.Value}, c.args)
	}
	if made.shape == exception {
		return c.returns(made)
	}
	if keepsLock(c.Target()) {
		c = c.along(c.path.with(UnseenLock))
	}
	if made.origin.At == nil { // the walk does not look into this object, which may be a task that runs a closure
		c = c.along(w.handOver(c, nil))
	}
	return append(w.returnsOrMisses(c, made), w.failures(c, c.Target())...)
}

// callSelf runs a method on the loader.
func (w *walker) callSelf(c *call, target *model.Method) []outcome {
	if target == nil {
		target = w.guessTarget(c)
	}
	if target != nil && c.Callee.Kind == model.Virtual {
		target = w.own(target)
	}
	if c.args[0].has(presumed) && w.probing && c.yieldsClass(target) {
		return w.unseenLookup(c, target)
	}
	switch {
	case target == nil:
		return w.unseen(c, target)
	case IsLoadClass(target) && c.Callee.Kind == model.Virtual:
		return w.loadAgain(c, target)
	case IsLoadClass(target) && c.arg(1).name != theName && isFromName(c.arg(1)):
		w.record(c.path, happening{Kind: Substitution, Site: c.site})
	case isFindClass(target) && !isWholeName(c.arg(1)):
		return w.loadAnother(c, target)
	}
	return w.invoke(target, c)
}

// guessTarget finds a method of the loader by its name and arity, for a source call whose overload is not known.
func (w *walker) guessTarget(c *call) *model.Method {
	from := w.class
	if c.Callee.Kind == model.Super {
		from = c.Class().Superclass()
	}
	for class := from; class != nil; class = class.Superclass() {
		candidates := slices.DeleteFunc(class.MethodsNamed(c.Callee.Name), func(m *model.Method) bool {
			return len(m.Params()) != len(c.args)-1
		})
		if len(candidates) == 1 || len(candidates) > 1 && class.IsJDK() {
			return candidates[0]
		}
		if len(candidates) > 1 {
			break
		}
	}
	return nil
}

// callOther runs a static method, or one on an object that is not the loader.
func (w *walker) callOther(c *call, target *model.Method) []outcome {
	if outcomes, ok := w.delegationCall(c, target); ok {
		return outcomes
	}
	if methods := w.dispatch(c, target); len(methods) > 0 {
		outcomes := w.invoke(methods[0], c)
		for _, method := range methods[1:] {
			outcomes = append(outcomes, w.invoke(method, c)...)
		}
		return outcomes
	}
	if outcomes, ok := w.libraryCall(c, target); ok {
		return outcomes
	}
	return w.unseen(c, target)
}

// apply runs a closure, or the one method of a functional object.
func (w *walker) apply(c *call, function value, args ...value) []outcome {
	function = w.known(function)
	if function.shape == object {
		if method := w.functionalMethod(function); method != nil {
			return w.invoke(method, c.with(append([]value{function}, args...)...))
		}
	}
	if function.shape != closure {
		return w.unseen(c.with(append([]value{function}, args...)...), nil)
	}
	inner := c.with(append(function.parts.values(), args...)...)
	if lambda := function.origin.At.Callee.Bound; lambda != nil && lambda.IsLambda() {
		return w.invoke(lambda, inner)
	}
	inner.Value = function.origin.At
	return w.call(inner)
}

func isFunctionCall(m *model.Method) bool {
	return m.Flags.Has(model.Abstract) && isFunctionName(m.Name) &&
		(m.Class.Name.Package() == "java.util.function" || len(m.Class.Methods()) == 1)
}

func isFunctionName(name string) bool {
	return name == "run" || name == "call" || name == "apply" || name == "get" || name == "accept" || name == "test"
}

// functionalMethod returns the method by which other code would run an object, or nil.
func (w *walker) functionalMethod(function value) *model.Method {
	class := w.class.Lookup(function.class)
	if class == nil || class.IsJDK() {
		return nil
	}
	for _, ancestor := range class.Ancestors() {
		for _, method := range ancestor.Methods() {
			if ancestor.IsJDK() && isFunctionCall(method) {
				return class.Dispatch(method)
			}
		}
	}
	// The interface may be a library's, as those of Scala's and Kotlin's functions are.
	methods := slices.DeleteFunc(slices.Clone(class.Methods()), func(m *model.Method) bool {
		return m.IsStatic() || m.Name == model.Constructor || m.Flags.Has(model.Private) || strings.Contains(m.Name, "$")
	})
	if len(methods) == 1 && class.Nesting >= model.Local {
		return methods[0]
	}
	return nil
}

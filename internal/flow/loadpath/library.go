package loadpath

import (
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

const (
	mapType        model.Type = "java.util.Map"
	collectionType model.Type = "java.util.Collection"
	optionalType   model.Type = "java.util.Optional"
	referenceType  model.Type = "java.lang.ref.Reference"
	futureType     model.Type = "java.util.concurrent.Future"
	lockType       model.Type = "java.util.concurrent.locks.Lock"
)

const atomicPackage = "java.util.concurrent.atomic"

// libraryCall plays the methods outside ClassLoader whose meaning the walk knows.
func (w *walker) libraryCall(c *call, target *model.Method) (outcomes []outcome, ok bool) {
	if c.Value == nil {
		return nil, false
	}
	if loader, ok := w.loaderFrom(c.Value, c.args); ok {
		return c.returns(loader), true
	}
	if result, ok := w.pureCall(c); ok {
		return c.returns(result), true
	}
	switch owner := c.Callee.Owner; {
	case origin.RunsAction(c.Value):
		return w.privilegedCall(c), true
	case isNullCheck(c.Value) && c.args[0].null == model.Yes:
		return w.dereferenceNull(c, c.args[0]), true
	case c.named("getInputStream") && c.arg(1).null == model.Yes && w.is(owner, "java.util.zip.ZipFile"):
		return w.dereferenceNull(c, c.args[1]), true
	case isNullCheck(c.Value):
		return c.returns(c.args[0]), true
	case c.Calls("java.util.Objects", "requireNonNullElse", "requireNonNullElseGet") && len(c.args) == 2:
		return w.withDefault(c), true
	case c.Calls("java.nio.file.Files", "notExists"):
		return []outcome{c.path.uncaused().with(vouched).returning(boolean(false)), c.path.missing(c.site).returning(boolean(true))}, true
	case owner == optionalType && len(c.args) > 0 && c.hasReceiver():
		return w.optionalCall(c), true
	case c.named("setContextClassLoader"):
		return []outcome{c.path.with(notContext).returning(value{})}, true
	case c.hasReceiver() && (owner.Package() == "java.util.concurrent.locks" || owner == "java.util.concurrent.Semaphore"):
		return w.lockCall(c), true
	case w.probing && isCollector(c.Value):
		return c.returns(w.constantsOf(c.Value, w.allKnown(c.args))), true
	case c.named("anyMatch") && c.arg(0).shape == anyOf:
		return w.apply(c, c.arg(1), c.args[0]), true
	case isResourceLookup(c, target) && isOnlyTested(c.Value) && w.is(owner, model.ClassLoader) && !isSelf(c.args[0]):
		return w.asNameTest(c, w.lookup(c, value{})), true // what another loader has, and not whether there are bytes to read
	case isResourceLookup(c, target):
		return w.lookup(c, value{}), true
	case c.hasReceiver() && (w.is(c.Callee.Owner, mapType) || w.is(c.Callee.Owner, collectionType) || w.is(c.Callee.Owner, "java.util.Dictionary")):
		return w.collectionCall(c, target)
	}
	return nil, false
}

// pureCall plays the methods that only work out a value.
func (w *walker) pureCall(c *call) (result value, ok bool) {
	receiver := c.arg(0)
	switch owner := c.Callee.Owner; {
	case len(c.args) == 0:
		return value{null: model.Yes, marks: optional}, owner == optionalType && c.named("empty")
	case c.named("equals") && len(c.args) == 2 && (receiver.role == Context || c.args[1].role == Context):
		return value{role: Context}, c.passes(isSelf)
	case owner == model.String, c.named("equals", "areEqual") && len(c.args) == 2 && c.passes(isFromName):
		return w.stringCall(c, strings.Replace(c.Callee.Name, "areEqual", "equals", 1)), true
	case c.Class().Language == model.Kotlin && owner == "kotlin.text.StringsKt" && len(c.args) >= 2 && verbOf(strings.TrimSuffix(c.Callee.Name, "$default")) != "":
		return w.stringCall(c.with(c.args[:2]...), strings.TrimSuffix(c.Callee.Name, "$default")), true
	case owner == "java.lang.Math" && c.named("max") && receiver.shape == constant && c.arg(1).shape == constant:
		result = derived(c.args, partOfName)
		result.shape, result.constant = constant, model.IntOf(max(receiver.constant.Int, c.args[1].constant.Int))
		return result, true
	case owner == model.JavaClass && c.named("getName") && receiver.shape == classLiteral && receiver.class != "":
		return constantOf(model.StringOf(string(receiver.class))), true
	case owner == "java.util.regex.Pattern" && c.named("matcher"):
		matcher := w.stringCall(c.with(c.arg(1), receiver), "matches")
		return value{null: model.No, name: matcher.name, parts: w.listOf(matcher)}, true
	case owner == "java.util.regex.Matcher" && c.named("matches") && receiver.shape == unknown && receiver.parts != nil:
		return receiver.parts.first, true
	case owner == optionalType && c.named("of", "ofNullable"):
		return receiver.marked(optional), true
	case receiver.shape == exception && receiver.parts != nil && c.named("getCause", "getException"):
		return receiver.parts.first, true
	case c.hasReceiver() && (w.is(c.Callee.Owner, "java.lang.ThreadLocal") || owner.Package() == atomicPackage):
		return value{name: min(receiver.name, partOfName), marks: guard}, true
	case c.named("get") && receiver.shape == stored && w.is(owner, referenceType) && w.plainRole(receiver, 0) != Peer:
		return receiver, true
	case c.named("isDebugEnabled", "isTraceEnabled", "isLoggable"):
		return boolean(false), true // what is only logged makes no difference
	case c.passes(isOrHasContext) && isCollector(c.Value), receiver.has(withContext) && c.named("iterator"):
		return nonNull.marked(withContext), true
	case receiver.has(withContext) && c.named("next"):
		return loaderAs(Context), true
	case owner == api.Thread && c.named("holdsLock"):
		return value{marks: guard}, true
	}
	return w.iteration(c)
}

// iteration plays a loop over a collection of constants, which the walk knows by any one of them.
func (w *walker) iteration(c *call) (result value, ok bool) {
	if !w.probing || !c.hasReceiver() || !c.named("iterator", "stream", "next") {
		return value{}, false
	}
	result = w.known(c.args[0])
	return result, result.shape == anyOf
}

// privilegedCall plays doPrivileged, which wraps the checked exceptions of its action.
func (w *walker) privilegedCall(c *call) []outcome {
	outcomes := w.apply(c, c.args[0])
	for i, o := range outcomes {
		if o.thrown && !w.isUnchecked(o.value.class) {
			wrapper := o.value
			wrapper.class, wrapper.marks, wrapper.parts = privileged, wrapper.marks|exact, w.listOf(o.value.without(miss))
			outcomes[i].value = wrapper
		}
	}
	return outcomes
}

// isResourceLookup recognises the JDK's methods that answer null when there is no file of a name.
func isResourceLookup(c *call, target *model.Method) bool {
	return target != nil && target.Class.IsJDK() && c.passes(isWholeName) && c.named("getResource", "getResourceAsStream",
		"findResource", "getSystemResource", "getSystemResourceAsStream", "getEntry", "getJarEntry")
}

// lookup returns the outcomes of a call that finds something under the name, or answers null.
func (w *walker) lookup(c *call, found value) []outcome {
	found.null = model.No
	nothing := value{null: model.Yes}
	if !c.path.facts.Has(vouched | defined) {
		nothing = nullFrom(c.site).marked(lookedUp)
	}
	return []outcome{c.path.uncaused().with(vouched).returning(found), c.path.missing(c.site).returning(nothing)}
}

// optionalCall plays a method of an Optional, which the walk knows by its content.
func (w *walker) optionalCall(c *call) []outcome {
	return w.eitherWay(c, c.args[0].without(optional), w.presentCall, w.emptyCall)
}

// withDefault plays requireNonNullElse and requireNonNullElseGet.
func (w *walker) withDefault(c *call) []outcome {
	return w.eitherWay(c, c.args[0], (*call).returns, func(c *call, _ value) []outcome {
		if c.named("requireNonNullElse") {
			return c.returns(c.args[1])
		}
		return w.apply(c, c.args[1])
	})
}

// eitherWay goes on from a call once for a value that is there, and once for null.
func (w *walker) eitherWay(c *call, content value, ifPresent, ifNull func(*call, value) []outcome) []outcome {
	var outcomes []outcome
	for _, null := range [...]model.Answer{model.No, model.Yes} {
		p := c.path
		if content.null == model.Unknown {
			p = w.knowingNull(p.uncaused(), c.site, "", content, null == model.Yes)
		} else if content.null != null {
			continue
		}
		if known := content; null == model.No {
			known.null = null
			outcomes = append(outcomes, ifPresent(c.along(p), known)...)
		} else {
			outcomes = append(outcomes, ifNull(c.along(p), content)...)
		}
	}
	return outcomes
}

func (w *walker) presentCall(c *call, content value) []outcome {
	switch c.Callee.Name {
	case "isPresent", "isEmpty":
		return c.returns(boolean(c.named("isPresent")))
	case "get", "orElse", "orElseGet", "orElseThrow":
		return c.returns(content)
	case "or":
		return c.returns(content.marked(optional))
	case "map", "flatMap", "ifPresent", "ifPresentOrElse":
		return then(w.apply(c, c.arg(1), content), func(o outcome) []outcome {
			return []outcome{o.returning(o.value.marked(optional))}
		})
	}
	return w.unseen(c, c.Target())
}

func (w *walker) emptyCall(c *call, content value) []outcome {
	switch name := c.Callee.Name; {
	case name == "isPresent" || name == "isEmpty":
		return c.returns(boolean(name == "isEmpty"))
	case name == "orElse":
		return c.returns(c.arg(1))
	case name == "orElseGet" || name == "or" || name == "ifPresentOrElse":
		return w.apply(c, c.args[len(c.args)-1])
	case name == "orElseThrow" && len(c.args) == 2:
		return then(w.apply(c, c.args[1]), func(made outcome) []outcome { return w.failWith(c.along(made.path), made.value.class) })
	case (name == "get" || name == "orElseThrow") && content.has(lookedUp) && content.null == model.Yes:
		return w.failWith(c, "java.util.NoSuchElementException")
	case name == "get" || name == "orElseThrow":
		return nil
	}
	return c.returns(value{null: model.Yes, marks: optional | content.marks&lookedUp})
}

// failWith throws an exception from a call, as a throw statement there would.
func (w *walker) failWith(c *call, class model.Type) []outcome {
	o := c.path.throwing(class)
	if o.value.has(miss) && w.isUnchecked(class) {
		o.value.exit = c.site
	}
	return []outcome{o}
}

package loadpath

import (
	"slices"
	"strings"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// unseen plays a call that the walk does not follow, from what it is given and what it returns.
func (w *walker) unseen(c *call, target *model.Method) []outcome {
	if c.Value == nil { // the JDK calls a method that has no body to see
		return w.unseenLookup(c, target)
	}
	c = c.along(w.handOver(c, target))
	isJDK := target != nil && target.Class.IsJDK() && !isFunctionCall(target)
	switch name := strings.ToLower(c.Callee.Name); {
	case name == "defineclass" && c.passes(isSelf) && c.yieldsClass(target):
		return w.ownLookup(c, Definition)
	case c.named("invoke", "invokeExact", "invokeWithArguments") && c.yieldsClass(target):
		return w.unseenLookup(c, target)
	case isJDK && (target.Result() != model.JavaClass || !slices.ContainsFunc(c.args, isWholeName)):
	case c.yieldsClass(target) && !w.forResource && !c.path.facts.Has(defined) && (c.passes(isSelf) || c.passes(isFromName)):
		if c.named("loadClass") && c.hasReceiver() && !c.passes(isSelf) && c.passes(isWholeName) && !w.implementsInside(target) {
			return w.delegate(c, Peer)
		}
		return w.unseenLookup(c, target)
	case mayLock(c.Callee.Name, name), keepsLock(target):
		c.path.facts |= UnseenLock
	case rethrows(name) && slices.ContainsFunc(c.args, func(arg value) bool { return arg.shape == exception }):
		return nil
	case c.passes(isSelf):
		c.path.facts = c.path.facts&^Exhausted | vouched // it may have the loader define the class
	}
	outcomes := append(w.returnsOrMisses(c, w.resultOf(c, target, isJDK)), w.failures(c, target)...)
	if target != nil && target.Result() == model.Void && slices.Contains(target.Signature().Throws, classNotFound) && c.passes(isFromName) {
		return w.asNameTest(c, outcomes) // a predicate that answers by throwing
	}
	return outcomes
}

// mayLock recognises the names of helpers that take a lock, given as written and in lower case.
func mayLock(name, lower string) bool {
	return strings.HasPrefix(lower, "lock") || strings.HasPrefix(lower, "acquire") || strings.Contains(lower, "mutex") ||
		strings.HasSuffix(lower, "lock") && !strings.HasSuffix(name, "Block") && !strings.HasSuffix(name, "Clock")
}

// keepsLock reports whether a helper in view takes a lock, and returns without letting it go.
func keepsLock(helper *model.Method) bool {
	if helper == nil || helper.Class.IsJDK() {
		return false
	}
	calls := func(name string) bool {
		return helper.Decl.Mentions(model.Called(name)) && origin.InMethod(helper, func(v *model.Value) bool {
			return v.Op == model.Call && v.Callee.Name == name
		})
	}
	return slices.ContainsFunc(lockingMethods, calls) && !slices.ContainsFunc(unlockingMethods, calls)
}

// rethrows recognises the names of helpers that throw what they are given.
func rethrows(name string) bool {
	return strings.HasPrefix(name, "throw") && name != "throwing" || strings.HasPrefix(name, "rethrow") ||
		strings.HasPrefix(name, "propagate") || strings.HasPrefix(name, "sneaky")
}

// unseenLookup plays code that may find the class in any way, or fail to.
func (w *walker) unseenLookup(c *call, target *model.Method) []outcome {
	w.record(c.path, happening{Kind: UnseenLookup, Site: c.site})
	p := c.path.uncaused().with(Obscured)
	if c.Value == nil {
		return []outcome{p.returning(nonNull), p.throwing(classNotFound)}
	}
	return append(w.failures(c.along(p), target), p.returning(value{}))
}

// resultOf returns what is known of the result of a call that is not followed.
func (w *walker) resultOf(c *call, target *model.Method, isJDK bool) value {
	t := c.Type
	if target != nil {
		t = target.Result()
	}
	result := derived(c.args, wholeName)
	wasWhole := isWholeName(result)
	switch {
	case t == model.Void:
		return value{}
	case c.named("exists", "isFile", "isRegularFile", "canRead", "isReadable"):
		return value{marks: presence | lookedUp}
	case isJDK && t.IsPrimitive() && (w.is(c.Callee.Owner, "java.io.File") || w.is(c.Callee.Owner, "java.nio.file.Files") || w.is(c.Callee.Owner, "java.util.zip.ZipEntry")):
		return value{}
	case isContent(t) && isJDK && !strings.HasPrefix(c.Callee.Name, "get"):
		return nonNull
	case isContent(t):
		result.name = independent
	case t == model.Boolean && wasWhole && !isJDK:
		result.name, result.marks = partOfName, result.marks|presence
	case !isJDK && t != model.String && t != "", t.IsPrimitive():
		result.name = min(result.name, partOfName)
	}
	if wasWhole && !isJDK && !t.IsPrimitive() {
		result.marks |= lookedUp
	}
	if t == optionalType {
		result.marks |= optional
	}
	return result
}

// isContent reports whether a type holds the bytes of a class. Whether they can be read is no test of the name.
func isContent(t model.Type) bool {
	return t == "byte[]" || t == "java.nio.ByteBuffer" || t.Package() == "java.io" && strings.HasSuffix(string(t), "Stream") ||
		t.Package() == "java.net" && strings.HasSuffix(string(t), "Connection") || t == "java.io.RandomAccessFile"
}

// returnsOrMisses returns the ways in which a call ends that may open the file of a class. Once that is open, no
// earlier miss explains what follows.
func (w *walker) returnsOrMisses(c *call, result value) []outcome {
	if missing := w.missingFile(c); len(missing) > 0 {
		return append([]outcome{c.path.uncaused().returning(result)}, missing...)
	}
	const usual = 3 // with the failures that callers add
	return append(w.roomFor(usual), c.path.returning(result))
}

// missingFile returns the failure of a call that opens the file of a class which does not exist.
func (w *walker) missingFile(c *call) []outcome {
	if !c.passes(isWholeName) || c.path.facts.Has(vouched) {
		return nil
	}
	switch owner := c.Callee.Owner; {
	case owner == "java.nio.file.Files" && c.named("readAllBytes", "newInputStream", "newByteChannel", "size"),
		owner == "java.nio.channels.FileChannel" && c.named("open"):
		return []outcome{c.path.missing(c.site).throwing(noSuchFile)}
	case (owner == "java.io.FileInputStream" || owner == "java.io.RandomAccessFile") && c.Callee.Kind == model.Init,
		owner == "java.net.URL" && c.named("openStream"):
		return []outcome{c.path.missing(c.site).throwing(fileNotFound)}
	}
	return nil
}

// handOver follows the closures that a call is given, since it may run them, and returns the path after the call.
// Under which locks they run is not known, nor when, unless the call is to a cache.
func (w *walker) handOver(c *call, target *model.Method) path {
	after := c.path
	if c.Op == model.Closure || target != nil && target.Class.IsJDK() && c.named("equals", "hashCode", "toString") {
		return after
	}
	for i, arg := range c.args {
		isFunction := arg.shape == closure || arg.shape == object && arg.carries(isSelf) && w.functionalMethod(arg) != nil
		if !isFunction || i == 0 && c.hasReceiver() {
			continue
		}
		run := c.along(c.path.uncaused().with(Obscured | UnseenLock))
		if fillsCache(c) {
			run.path = c.path.uncaused().checking(c.site).with(UnseenLock)
		} else if c.Callee.Owner.Package() != "java.util.stream" {
			run.scope.compute = Site{} // a task may run once the map has it
		}
		given := slices.DeleteFunc(slices.Clone(c.args), func(arg value) bool { return !isWholeName(arg) || arg.shape == closure })
		for _, o := range w.apply(run, arg, given...) {
			if o.facts&^run.path.facts&(AskedParent|AskedOther|Checked|defined) != 0 || w.probing && w.answered {
				after.facts |= Obscured
				if !fillsCache(c) {
					w.record(c.path, happening{Kind: UnseenLookup, Site: c.site})
				}
			}
		}
	}
	return after
}

// fillsCache recognises cache.get(name, function), which runs the function there and then if it lacks the name.
func fillsCache(c *call) bool {
	return c.named("get") && c.hasReceiver() && len(c.args) == 3 && isWholeName(c.args[1])
}

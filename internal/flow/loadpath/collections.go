package loadpath

import (
	"slices"

	"cllint/internal/flow/formula"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// collectionCall plays a method of a map or collection.
func (w *walker) collectionCall(c *call, target *model.Method) (outcomes []outcome, ok bool) {
	collection, key := c.args[0], c.arg(1)
	if isWrite(c.Callee.Name) && collection.has(held) {
		w.sharedWrite(c)
		if isFromName(key) {
			c = c.along(c.path.changingState())
		}
	}
	switch {
	case c.named("isEmpty", "size") && !isFromName(collection):
		return c.returns(value{marks: absence}), true
	case c.named("computeIfAbsent", "compute") && len(c.args) == 3:
		return w.compute(c), true
	case !isFromName(key) || c.Op != model.Call:
		return nil, false
	case c.named("get", "remove") && w.is(c.Callee.Owner, mapType) && len(c.args) == 2:
		return w.mapLookup(c), true
	case c.named("floor", "floorKey", "floorEntry", "ceiling", "ceilingKey", "ceilingEntry", "lower", "lowerKey", "lowerEntry"):
		return c.returns(value{name: partOfName}), true
	case c.named("contains", "containsKey"):
		return w.membership(c), true
	case c.named("add", "remove", "put", "putIfAbsent"):
		return w.update(c, target), true
	}
	return nil, false
}

func isWrite(method string) bool {
	switch method {
	case "put", "putAll", "putIfAbsent", "computeIfAbsent", "computeIfPresent", "compute", "merge", "replace",
		"add", "addAll", "addFirst", "addLast", "push", "pop", "offer", "poll", "remove", "removeAll", "removeIf",
		"removeFirst", "removeLast", "retainAll", "clear":
		return true
	}
	return false
}

// IsUnsafeCollection reports whether a class is one of the JDK's collections that need a lock to be shared.
func IsUnsafeCollection(class model.Type) bool {
	switch class {
	case "java.util.ArrayList", "java.util.LinkedList", "java.util.ArrayDeque", "java.util.PriorityQueue",
		"java.util.HashSet", "java.util.LinkedHashSet", "java.util.TreeSet", "java.util.HashMap",
		"java.util.LinkedHashMap", "java.util.TreeMap", "java.util.WeakHashMap", "java.util.IdentityHashMap":
		return true
	}
	return false
}

// classOf returns the JDK class of a collection, if it is always of one that matches. A subclass counts as its base.
func (w *walker) classOf(collection value, declared model.Type, matches func(model.Type) bool) (class model.Type) {
	if matches(declared) {
		return declared
	}
	contents := []value{collection}
	if collection.shape == stored {
		contents = w.contents(collection)
	}
	for _, content := range contents {
		if class = content.class; content.shape != object {
			return ""
		}
		if made := w.class.Lookup(class); made != nil && made.Nesting == model.Anonymous {
			class = made.SuperName()
		}
		if !matches(class) {
			return ""
		}
	}
	return class
}

// sharedWrite records a change to a collection that two requests can make at once, and that does not allow it.
func (w *walker) sharedWrite(c *call) {
	collection := c.args[0]
	if w.parallel != model.Yes || collection.shape != stored || !c.path.locks.OnlyPerName() {
		return
	}
	if class := w.classOf(collection, collection.field.Type(), IsUnsafeCollection); class != "" {
		w.record(c.path, happening{Kind: SharedWrite, Site: c.site, Field: collection.field, Collection: class})
	}
}

// mapLookup plays get and remove. A map of classes is a cache; any other map makes a name test.
func (w *walker) mapLookup(c *call) []outcome {
	l := w.layoutOf(c.Block.Body)
	put := l.calledOn(c.Value, "put", "putIfAbsent")
	if isWholeName(c.args[1]) && (yieldsClass(c.Value) || put != nil && slices.ContainsFunc(sources(put.LastArgument()), wrapsClass)) {
		return w.cacheLookup(c)
	}
	entry := value{null: model.No, name: min(c.args[1].name, wholeName)}
	wasPut := put != nil && put.Dominates(c.Value) && slices.Contains(put.Args, c.Args[1])
	if c.named("get") && (wasPut || isUnlocked(c.Value)) {
		return c.returns(entry)
	}
	found := value{name: partOfName, marks: c.args[0].marks & guard}
	outcomes := w.lookup(c, found)
	if !isWholeName(c.args[1]) {
		found.null = model.No
		outcomes = []outcome{c.path.uncaused().returning(found), c.path.uncaused().returning(value{null: model.Yes})}
	} else if c.named("remove") || l.calledOn(c.Value, "remove") != nil {
		outcomes[0].facts |= Claimed | Guarded
	}
	if put != nil && l.calledOn(c.Value, "remove") == nil {
		// A memo of what the method can work out anyway, such as a lock, tells nothing of the name.
		outcomes[0] = c.path.uncaused().returning(entry)
		return outcomes
	}
	return w.asNameTest(c, outcomes)
}

// wrapsClass reports whether v makes an object around a class, such as a cache's entry or an Optional.
func wrapsClass(v *model.Value) bool {
	return (v.Op == model.New || v.Op == model.Call && v.Callee.Kind == model.StaticCall) &&
		slices.ContainsFunc(v.Args, func(arg *model.Value) bool { return arg.Type == model.JavaClass && arg.Op != model.ClassLiteral })
}

// isUnlocked reports whether a value is a lock that is let go at once, and so was there when it was taken.
func isUnlocked(v *model.Value) bool {
	return slices.ContainsFunc(origin.LocalUses(v), func(use origin.Use) bool { return use.By.Calls(lockType, "unlock") })
}

// asNameTest makes a call a test of the name, which its first outcome passes and the others fail.
func (w *walker) asNameTest(c *call, outcomes []outcome) []outcome {
	for i := range outcomes {
		w.narrow(&outcomes[i].path, w.testAt(c.site), i == 0)
	}
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return o.names == formula.False })
}

func (w *walker) cacheLookup(c *call) []outcome {
	c = c.along(c.path.checking(c.site))
	if w.probing && w.mayBeFilled(c.args[0]) {
		w.record(c.path, happening{Kind: Substitution, Site: c.site})
	}
	outcomes := w.lookup(c, value{marks: cached})
	if w.probing {
		return outcomes[1:]
	}
	return outcomes
}

// mayBeFilled tells a table of classes that the loader is given, which may hold any, from its cache.
func (w *walker) mayBeFilled(table value) bool {
	if table.shape != stored {
		return true
	}
	isGiven := func(store *model.Value) bool { return origin.Of(origin.Stored(store)).Involves(isParameter) }
	isFilledAtStart := func(load *model.Value) bool {
		return load.Method().Name == model.Constructor || load.Method().Name == model.StaticInitializer
	}
	return slices.ContainsFunc(origin.Stores(table.field), isGiven) || slices.ContainsFunc(origin.Loads(table.field), isFilledAtStart)
}

func isParameter(p *origin.Path) bool { return p.Op == model.Param }

// membership plays contains and containsKey. What else the method does with the collection says what it is for.
func (w *walker) membership(c *call) []outcome {
	if constants := w.known(c.args[0]); w.probing && constants.shape == anyOf {
		return c.returns(w.stringCall(c.with(c.args[1], constants), "equals"))
	}
	l := w.layoutOf(c.Block.Body)
	answer := value{name: partOfName, marks: mutable | c.args[0].marks&guard}
	if isWholeName(c.args[1]) {
		if answer.marks |= presence; c.named("containsKey") {
			answer.marks |= lookedUp
		}
	}
	add, remove := l.calledOn(c.Value, "add", "put"), l.calledOn(c.Value, "remove")
	switch {
	case c.named("containsKey") && isWholeName(c.args[1]) && holdsClasses(c.args[0]):
		return []outcome{c.path.checking(c.site).returning(value{marks: presence})}
	case add != nil && remove != nil:
		return c.returns(value{marks: guard})
	case add != nil && len(add.Args) == 3 && add.Args[2].Op != model.Const && add.Args[2].Op != model.GetField:
		return c.returns(value{}) // a memo
	case add != nil && !origin.IsInHandler(add) && isWholeName(c.args[1]) && !leadsOnlyToThrow(add):
		return []outcome{c.path.checking(c.site).returning(value{marks: mutable | presence})}
	case add != nil:
		answer.test = intern(w.pool, test{at: c.site, memory: true})
	}
	return c.returns(answer)
}

// holdsClasses reports whether the code around a map in a field puts classes in it or takes them out.
func holdsClasses(collection value) bool {
	return collection.shape == stored && slices.ContainsFunc(origin.Loads(collection.field), func(load *model.Value) bool {
		return slices.ContainsFunc(load.Uses, func(use *model.Value) bool {
			return use.Op == model.Call && (use.Callee.Name == "get" && yieldsClass(use) || len(use.Args) == 3 && use.Args[2].Type == model.JavaClass)
		})
	})
}

func leadsOnlyToThrow(v *model.Value) bool {
	block := v.Block
	for len(block.Succs) == 1 && block.Succs[0].Index > block.Index {
		block = block.Succs[0]
	}
	return block.Last().Op == model.Throw
}

// update plays a change under the name. Its result tells whether the name was there before.
func (w *walker) update(c *call, target *model.Method) []outcome {
	result := value{marks: guard}
	switch l := w.layoutOf(c.Block.Body); {
	case !isWholeName(c.args[1]) && c.named("add", "putIfAbsent") && (len(c.args) == 2 || c.args[2].shape != object):
		result = value{marks: packageClaim}
	case len(c.args) == 3 && (yieldsClass(c.Value) || c.Args[2].Type == model.JavaClass):
		result = value{marks: cached}
	case c.named("putIfAbsent") && isWholeName(c.args[1]) && w.is(c.arg(2).class, futureType):
		result.marks |= claim // whoever puts the future there is the one to complete it
	case len(c.args) == 3 && c.args[2].shape == object:
		result = value{name: min(c.args[1].name, wholeName)} // the lock or entry of this name
	case c.named("remove") && isWholeName(c.args[1]):
		result = value{name: partOfName, marks: guard | claim}
	case l.calledOn(c.Value, "remove") == nil && isWholeName(c.args[1]):
		result.marks |= claim
	}
	p := c.path
	if len(c.args) == 3 && isWholeName(c.args[1]) && c.args[2].shape != object {
		p.facts = p.facts&^Exhausted | vouched
	}
	return append(w.failures(c, target), p.returning(result))
}

func forbidsReentry(class model.Type) bool {
	switch class {
	case "java.util.HashMap", "java.util.LinkedHashMap", "java.util.TreeMap", "java.util.Hashtable", concurrentHashMap:
		return true
	}
	return false
}

const concurrentHashMap model.Type = "java.util.concurrent.ConcurrentHashMap"

// compute plays computeIfAbsent and compute, which run their function inside the map.
func (w *walker) compute(c *call) []outcome {
	key, inside := c.args[1], *c
	isCache := c.Op == model.Call && yieldsClass(c.Value)
	entry := value{null: model.No, name: min(key.name, wholeName)}
	class := w.classOf(c.args[0], c.Callee.Owner, forbidsReentry)
	if class != "" {
		inside.scope.compute = c.site
	}
	locks := !IsUnsafeCollection(class)
	if locks {
		inside.path = w.hold(inside.path, Lock{Site: c.site, Kind: MapLock})
	}
	if isCache {
		inside.path, entry = inside.path.checking(c.site), nonNull.marked(cached)
	}
	outcomes := w.apply(&inside, c.args[2], key, value{marks: entry.marks})
	for i, o := range outcomes {
		if locks {
			outcomes[i].path = w.release(o.path, func(lock *Lock) bool { return lock.Kind == MapLock })
		}
		switch {
		case o.thrown || o.value.shape != object:
		case isCache:
			outcomes[i].value.marks |= held // a holder of the class, which later requests get too
		default:
			outcomes[i].value = entry
		}
	}
	if isCache {
		return append(outcomes, w.alreadyLoaded(c.along(c.path.checking(c.site)))...)
	}
	return outcomes
}

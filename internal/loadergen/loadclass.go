package loadergen

// writeLoadClass writes the override, from the search outwards: the check, then the lock, then the method.
func (g *generator) writeLoadClass() {
	shortcut, body := g.search()
	if g.rejectsNull {
		body = block{code: lines(g.assigning(body), braces("if (type == null)", throwNotFound))}
	}
	known := g.known()
	if g.check == concurrentCache || g.check == plainCache {
		body = block{code: lines(g.assigning(body), braces("if (type != null)", "cache.put(name, type);"))}
	}
	if g.narrowLock {
		body = g.locked(body)
	}
	body = g.checked(known, body)
	if g.template {
		g.top.add("protected abstract Class<?> lookUp(String name)" + throws + ";")
		g.leaf.add(method("@Override\nprotected Class<?> lookUp(String name)", body.returning()))
		body = g.result("lookUp(name)")
	}
	var modifier string
	switch {
	case g.narrowLock:
	case g.lock == ownMonitor && g.oneIn(2):
		modifier = "synchronized "
	case g.check == asksJVM && g.oneIn(6): // a first check outside the lock
		body = g.checked(known, g.locked(body))
	default:
		body = g.locked(body)
	}

	head := "public " + modifier + "Class<?> loadClass(String name)"
	if g.overload == bothOverloads {
		g.loading.add(method("@Override\npublic Class<?> loadClass(String name)", "return loadClass(name, false);"))
	}
	if g.overload != oneArgument {
		head = "protected " + modifier + "Class<?> loadClass(String name, boolean resolve)"
		if g.oneIn(2) {
			body = block{code: lines(g.assigning(body), braces("if (resolve)", "resolveClass(type);"))}
		}
	}
	var filter string
	if g.filters {
		filter = braces("if ("+g.nameIsIn("secret")+")", throwNotFound)
	}
	g.loading.add(method("@Override\n"+head, lines(filter, shortcut, body.returning())))
}

// known returns an expression for the class if it is already loaded, or nothing if loadClass makes no such check.
func (g *generator) known() string {
	switch g.check {
	case asksJVM:
		if g.oneIn(6) {
			return g.helper("loaded", "return findLoadedClass(name);")
		}
		return "findLoadedClass(name)"
	case concurrentCache:
		g.top.add(g.hidden() + "final Map<String, Class<?>> cache = " +
			g.either("new ConcurrentHashMap<>();", "Collections.synchronizedMap(new HashMap<>());"))
	case plainCache:
		g.top.add(g.hidden() + "final Map<String, Class<?>> cache = new HashMap<>();")
	default:
		return ""
	}
	return "cache.get(name)"
}

func (g *generator) checked(known string, body block) block {
	if known == "" {
		return body
	}
	switch g.weighted(2, 2, 1) {
	case 0:
		return block{lines("type = "+known+";", braces("if (type != null)", "return type;"), body.code), body.returns}
	case 1:
		return block{code: lines("type = "+known+";", braces("if (type == null)", body.code))}
	}
	rest := g.result("type != null ? type : " + g.helper("search", body.returning()))
	return block{lines("type = "+known+";", rest.code), rest.returns}
}

func (g *generator) locked(body block) block {
	if g.lock == noLock {
		return body
	}
	if g.oneIn(8) { // a helper takes the lock and runs a lambda
		g.loading.add(lookupInterface)
		g.loading.add(method(g.hidden()+"Class<?> withLock(String name, Lookup lookup)", g.holdingLock("return lookup.get();")))
		return g.result("withLock(name, () -> " + g.helper("search", body.returning()) + ")")
	}
	return block{g.holdingLock(body.code), body.returns}
}

func (g *generator) holdingLock(code string) string {
	switch g.lock {
	case perNameLock:
		if g.oneIn(4) {
			return lines("Object lock = getClassLoadingLock(name);", braces("synchronized (lock)", code))
		}
		return braces("synchronized (getClassLoadingLock(name))", code)
	case privateMonitor:
		g.top.add(g.hidden() + "final Object lock = new Object();")
		return braces("synchronized (lock)", code)
	case reentrantLock:
		g.top.add(g.hidden() + "final Lock lock = new ReentrantLock();")
		return lines("lock.lock();", braces("try", code)+braces(" finally", "lock.unlock();"))
	}
	return braces("synchronized (this)", code)
}

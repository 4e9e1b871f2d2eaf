package loadpath

import (
	"slices"

	"cllint/internal/flow/api"
	"cllint/model"
)

// jdkLoadClass plays ClassLoader's two loadClass methods.
func (w *walker) jdkLoadClass(method *model.Method, c *call) []outcome {
	loader, name := c.args[0], c.arg(1)
	if len(method.Params()) == 1 {
		return w.invoke(w.standard("loadClass", model.String, model.Boolean), c.with(loader, name, boolean(false)))
	}
	c = c.with(loader, name)
	return then(w.invoke(w.standard("getClassLoadingLock", model.String), c), func(lock outcome) []outcome {
		locked := c.along(w.acquire(lock.path, lock.value, c.site, false).checking(c.site))
		outcomes := w.alreadyLoaded(locked.along(locked.path.with(AskedParent))) // by the request that loaded it
		for _, o := range w.delegate(locked, Parent) {
			if o.thrown {
				for _, own := range w.invoke(w.standard("findClass", model.String), c.along(o.path)) {
					own.facts |= Exhausted
					outcomes = append(outcomes, own)
				}
			} else {
				outcomes = append(outcomes, o)
			}
		}
		for i := range outcomes {
			outcomes[i].path = w.release(outcomes[i].path, func(lock *Lock) bool { return !lock.explicit })
		}
		return outcomes
	})
}

// then goes on from the outcomes that return, and keeps those that throw.
func then(outcomes []outcome, next func(outcome) []outcome) []outcome {
	var all []outcome
	for _, o := range outcomes {
		if o.thrown {
			all = append(all, o)
		} else {
			all = append(all, next(o)...)
		}
	}
	return all
}

// alreadyLoaded returns the outcome in which a check finds the class, which for the probe's name it never does.
func (w *walker) alreadyLoaded(c *call) []outcome {
	if w.probing {
		return nil
	}
	return []outcome{c.path.uncaused().returning(nonNull.marked(cached))}
}

// loaderMethod plays any other method of the JDK that is called on the loader.
func (w *walker) loaderMethod(method *model.Method, c *call) []outcome {
	switch name := method.Name; {
	case name == "defineClass":
		return w.define(c)
	case isFindClass(method) && method.Class.Name == model.ClassLoader:
		w.record(c.path, happening{Kind: StubCall, Site: c.site})
		if !c.site.InFindClass() && c.site.At != nil {
			return []outcome{c.path.with(AfterStub).missing(c.site).throwing(classNotFound)}
		}
		return []outcome{c.path.missing(c.site).throwing(classNotFound)}
	case isFindClass(method):
		return append(w.ownLookup(c, JarLookup), c.path.with(AfterLookup).missing(c.site).throwing(classNotFound))
	case method.Is("findClass", model.String, model.String):
		return w.findInModule(c)
	case name == "findLoadedClass" && c.Op == model.Call && api.Replaces(c.LastArgument(), ".", "/"):
		return c.returns(value{null: model.Yes}) // no class has such a name
	case name == "findLoadedClass" && (isFromName(c.arg(1)) || c.arg(1).shape != constant) && len(c.Uses) > 0:
		return w.findLoadedClass(c)
	case name == "findSystemClass":
		return w.ask(c, loaderAs(Host), c.arg(1))
	case name == "getClassLoadingLock" && w.parallel == model.No:
		return c.returns(theLoader.marked(loadingLock))
	case name == "getClassLoadingLock":
		return c.returns(value{null: model.No, name: min(c.arg(1).name, wholeName), marks: loadingLock})
	case name == "definePackage":
		w.record(c.path, happening{Kind: PackageDefinition, Site: c.site, Handled: c.scope.catchesArgument})
		return c.returns(nonNull)
	case name == "addURL":
		p := c.path
		if p.facts &^= Exhausted; p.facts.Has(vouched) {
			p.facts |= Guarded // a retry now finds the class
		}
		return []outcome{p.returning(value{})}
	case name == "getClass":
		return c.returns(value{shape: classLiteral, null: model.No})
	case name == "getPackage" || name == "getDefinedPackage" || name == "findLoadedClass":
		return c.returns(value{})
	}
	if outcomes, ok := w.libraryCall(c, method); ok {
		return outcomes
	}
	return w.unseen(c, method)
}

// findInModule plays findClass(moduleName, name), which for no module is findClass(name) with null for a miss.
func (w *walker) findInModule(c *call) []outcome {
	if c.arg(1).null == model.No {
		return []outcome{c.path.missing(c.site).returning(nullFrom(c.site))}
	}
	outcomes := w.invoke(w.standard("findClass", model.String), c.with(c.args[0], c.arg(2)))
	for i, o := range outcomes {
		if o.thrown && o.value.class == classNotFound {
			outcomes[i] = o.missing(c.site).returning(nullFrom(c.site))
		}
	}
	return outcomes
}

func (w *walker) findLoadedClass(c *call) []outcome {
	p := c.path.checking(c.site)
	var outcomes []outcome
	for _, o := range w.alreadyLoaded(c.along(p)) {
		if o.facts |= loaded; !c.path.facts.Has(Checked) && mayBeOverwritten(c.Value) {
			o.facts &^= Checked // if this path still comes to a lookup, the check has been for nothing
		}
		outcomes = append(outcomes, o)
	}
	switch {
	case p.facts.Has(loaded):
		return outcomes
	case p.facts.Has(defined|Claimed|vouched) || p.duplicate.In != nil:
		return append(outcomes, p.uncaused().returning(value{null: model.Yes}))
	}
	return append(outcomes, p.missing(c.site).returning(nullFrom(c.site)))
}

// mayBeOverwritten reports whether v goes into a variable that may get another value before anything reads it.
func mayBeOverwritten(v *model.Value) bool {
	return !slices.ContainsFunc(v.Uses, func(use *model.Value) bool { return use.Op != model.Phi })
}

func (w *walker) define(c *call) []outcome {
	if i := slices.IndexFunc(c.args[:min(3, len(c.args))], func(arg value) bool { return arg.null == model.Yes && arg.has(lookedUp) }); i > 0 {
		return w.dereferenceNull(c, c.args[i])
	}
	outcomes := w.ownLookup(c, Definition)
	if w.probing {
		return append(outcomes, c.path.uncaused().throwing(security))
	}
	return outcomes
}

// ownLookup returns the outcomes in which the class is defined now, or turns out to have been.
func (w *walker) ownLookup(c *call, kind Kind) []outcome {
	w.record(c.path, happening{Kind: kind, Site: c.site, Compute: c.scope.compute})
	if w.probing {
		return nil
	}
	p := c.path.uncaused()
	outcomes := []outcome{p.done().returning(nonNull)}
	if c.scope.catchesLinkage && p.duplicate.In == nil {
		p = p.done()
		p.facts, p.duplicate = p.facts^(defined|retrying), c.site
		outcomes = append(outcomes, p.throwing(linkageError))
	}
	return outcomes
}

// loadAgain plays a call of loadClass on the loader itself.
func (w *walker) loadAgain(c *call, method *model.Method) []outcome {
	switch {
	case c.args[0].has(presumed):
		return w.ask(c, loaderAs(Peer), c.arg(1))
	case c.path.facts.Has(defined | loaded):
		return c.returns(nonNull.marked(cached))
	case c.arg(1).name == theName && !c.path.facts.Has(arrayName):
		return w.invoke(method, c)
	case isWholeName(c.arg(1)) && !c.site.InFindClass() && len(w.running) == 1 && w.running[0].frame.Method != method:
		w.record(c.path, happening{Kind: Substitution, Site: c.site})
		return w.invoke(method, c)
	}
	return w.loadAnother(c, method)
}

// loadAnother plays a request that the loader makes of itself for some other class.
func (w *walker) loadAnother(c *call, method *model.Method) []outcome {
	if isFromName(c.arg(1)) && IsLoadClass(method) && !c.path.facts.Has(arrayName) {
		w.record(c.path, happening{Kind: Substitution, Site: c.site})
	} else if isFindClass(method) && c.arg(1).shape != constant {
		return w.unseenLookup(c, method)
	}
	p := c.path.uncaused()
	return []outcome{p.returning(nonNull), p.throwing(classNotFound)}
}

// delegationCall plays a call that asks another loader, if it is one.
func (w *walker) delegationCall(c *call, target *model.Method) (outcomes []outcome, ok bool) {
	switch {
	case c.named("forName") && w.is(c.Callee.Owner, model.JavaClass) && len(c.args) == 1:
		return w.ask(c, loaderAs(Host), c.args[0]), true
	case c.named("forName") && w.is(c.Callee.Owner, model.JavaClass) && len(c.args) == 3:
		if loader := w.known(c.args[2]); isSelf(loader) {
			return w.loadAgain(c.with(loader, c.args[0]), w.standard("loadClass", model.String)), true
		}
		return w.ask(c, c.args[2], c.args[0]), true
	case !c.hasReceiver() || len(c.args) < 2:
		return nil, false
	case w.forResource:
		if c.args[0].role == Context && isWholeName(c.args[1]) && c.named("getResource", "getResources", "getResourceAsStream", "resources") {
			w.delegate(c, Context)
		}
		return nil, false
	case w.is(c.Callee.Owner, model.ClassLoader) && (c.yieldsClass(target) || searches(c, target)), c.named("loadClass") && target == nil:
		if i := slices.IndexFunc(c.args[1:], isWholeName); i >= 0 {
			return w.ask(c, c.args[0], c.args[1+i]), true
		}
		return w.ask(c, c.args[0], c.args[1]), true
	}
	return nil, false
}

// searches recognises a loader's method that serves for classes and resources alike.
func searches(c *call, target *model.Method) bool {
	return target != nil && target.Result() == model.Object && target.Name != "getClassLoadingLock" && c.passes(isWholeName)
}

// ask plays a request to another loader, which may be for some other class.
func (w *walker) ask(c *call, loader, name value) []outcome {
	p := c.path.uncaused()
	switch {
	case w.forResource, name.shape == constant && !isFromName(name), p.facts.Has(defined):
	case isWholeName(name):
		return w.delegate(c, w.roleOf(loader))
	case c.Op == model.Call && isReturned(c.Value):
		return w.unseenLookup(c, c.Target())
	}
	return []outcome{p.returning(nonNull), p.throwing(classNotFound)}
}

func isReturned(v *model.Value) bool {
	return slices.ContainsFunc(v.Uses, func(use *model.Value) bool { return use.Op == model.Return || use.Op == model.Phi })
}

func (w *walker) delegate(c *call, to Role) []outcome {
	p := c.path.uncaused()
	if to == Context && p.facts.Has(notContext) {
		to = Peer
	}
	w.record(p, happening{Kind: Delegation, Site: c.site, To: to})
	if p.asked = c.site; to == Parent {
		p.facts |= AskedParent
	} else {
		p.facts |= AskedOther
	}
	return []outcome{p.returning(nonNull), p.missing(c.site).throwing(classNotFound)}
}

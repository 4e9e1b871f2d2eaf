package loadergen

const (
	notFound      = "ClassNotFoundException"
	throws        = " throws " + notFound
	throwNotFound = "throw new " + notFound + "(name);"
	classFile     = `name.replace('.', '/') + ".class"`
)

// writeFinder writes the method that finds the loader's own classes, unless the inherited one will do.
func (g *generator) writeFinder() {
	var check string
	if g.check == asksJVMInFinder {
		check = lines("Class<?> known = findLoadedClass(name);", braces("if (known != null)", "return known;"))
	}
	const findClass = "@Override\nprotected Class<?> findClass(String name)" + throws
	switch g.finder {
	case urlFinder:
		body := "return super.findClass(name);"
		if g.miss != throwsNotFound {
			body = tryCatch(body, notFound+" e", g.onMiss())
		} else if check == "" {
			return
		}
		g.finding.add(braces(findClass, check, body))
	case ownFinder:
		g.finding.add(braces(findClass, check, g.readAndDefine()))
	case inlineFinder:
		g.top.add(braces(g.hidden()+"Class<?> fetch(String name)"+throws, check, g.readAndDefine()))
	case stubFinder:
		g.input("URL root")
	}
}

func (g *generator) onMiss() string {
	return [...]string{
		throwsNotFound:  throwNotFound,
		returnsNull:     "return null;",
		throwsUnchecked: "throw new IllegalStateException(name);",
		throwsError:     "throw new NoClassDefFoundError(name);",
		startsAgain:     "return loadClass(name);",
	}[g.miss]
}

func (g *generator) readAndDefine() string {
	define := lines(g.definePackage(), "return defineClass(name, bytes, 0, bytes.length);")
	const failed = "throw new " + notFound + "(name, e);"
	fromURL := func() string {
		return "try (InputStream in = new URL(" + g.input("URL root") + ", " + classFile + ").openStream())"
	}
	fromArchive := func() string {
		return "try (InputStream in = " + g.input("ClassLoader archive") + ".getResourceAsStream(" + classFile + "))"
	}
	const read = "byte[] bytes = in.readAllBytes();"
	switch g.random.IntN(4) {
	case 0:
		return braces(fromURL(), read, define) + braces(" catch (IOException e)", g.onMiss())
	case 1:
		return braces(fromURL(), read, define) + braces(" catch (FileNotFoundException e)", g.onMiss()) +
			braces(" catch (IOException e)", g.either(failed, "throw new UncheckedIOException(e);"))
	case 2:
		return braces(fromArchive(), braces("if (in == null)", g.onMiss()), read, define) + braces(" catch (IOException e)", failed)
	}
	g.top.add(braces(g.hidden()+"byte[] read(String name)"+throws,
		braces(fromArchive(), "return in == null ? null : in.readAllBytes();")+braces(" catch (IOException e)", failed)))
	return lines("byte[] bytes = read(name);", braces("if (bytes == null)", g.onMiss()), define)
}

func (g *generator) definePackage() string {
	if g.packages == noPackages {
		return ""
	}
	code := braces("if (getDefinedPackage(pkg) == null)",
		"String version = "+g.input("Manifest manifest")+`.getMainAttributes().getValue("Implementation-Version");`,
		"definePackage(pkg, null, null, null, null, version, null, null);")
	if g.oneIn(2) {
		g.top.add(braces(g.hidden()+"void ensurePackage(String pkg)", code))
		code = "ensurePackage(pkg);"
	}
	switch g.packages {
	case caughtPackages:
		code = tryCatch(code, "IllegalArgumentException e", "// already defined")
	case lockedPackages:
		g.top.add(g.hidden() + "final Object packageLock = new Object();")
		code = braces("synchronized (packageLock)", code)
	}
	return lines("String pkg = name.substring(0, Math.max(0, name.lastIndexOf('.')));", code)
}

// ownLookup returns an expression that calls the finder, by one of several routes.
func (g *generator) ownLookup() string {
	call := "findClass(name)"
	if g.finder == inlineFinder {
		call = "fetch(name)"
	}
	privileged := func(action string) string {
		return g.helper("privileged", tryCatch("return AccessController.doPrivileged("+action+");",
			"PrivilegedActionException e", "throw ("+notFound+") e.getException();"))
	}
	switch g.weighted(8, 2, 1, 1, 1) {
	case 1:
		call = g.helper("own", "return "+call+";")
	case 2:
		call = privileged("(PrivilegedExceptionAction<Class<?>>) () -> " + call)
	case 3:
		call = privileged(braces("new PrivilegedExceptionAction<Class<?>>()",
			braces("@Override\npublic Class<?> run()"+throws, "return "+call+";")))
	case 4:
		g.loading.add(braces("final class Finder", braces("Class<?> find(String name)"+throws, "return "+call+";")))
		g.loading.add(g.hidden() + "final Finder finder = new Finder();")
		call = "finder.find(name)"
	}
	if g.check == catchesDuplicate {
		call = g.helper("once", tryCatch("return "+call+";", "LinkageError e", lines(
			"Class<?> winner = findLoadedClass(name);", braces("if (winner == null)", "throw e;"), "return winner;")))
	}
	return call
}

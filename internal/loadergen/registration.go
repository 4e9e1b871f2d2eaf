package loadergen

const register = "registerAsParallelCapable();"

func (g *generator) writeRegistration() {
	baseRegisters := g.registration != unregistered || g.oneIn(3)
	switch g.registration {
	case registered:
		g.registerStatically(g.leaf)
	case registeredLate:
		g.registerLate()
	case registeredInVain:
		baseRegisters = g.registerInVain()
	}
	if g.top != g.leaf && baseRegisters {
		g.registerStatically(g.top)
	}
}

// registerStatically registers a class while it is initialized, by one of the routes that work.
func (g *generator) registerStatically(c *class) {
	code := register
	switch g.weighted(8, 1, 1, 1, 1, 1, 1, 1) {
	case 1:
		c.statics = append(c.statics, "private static final boolean PARALLEL = ClassLoader."+register)
		return
	case 2:
		c.add(braces("private static void enroll()", register))
		code = "enroll();"
	case 3:
		code = lines("Runnable task = () -> "+register, "task.run();")
	case 4:
		code = "AccessController.doPrivileged((PrivilegedAction<Boolean>) () -> registerAsParallelCapable());"
	case 5:
		code = braces("AccessController.doPrivileged(new PrivilegedAction<Boolean>()",
			braces("@Override\npublic Boolean run()", "return "+register)) + ");"
	case 6:
		code = registerReflectively("getDeclaredMethod")
	case 7:
		code = braces(`if (!Boolean.getBoolean("loader.serial"))`, register)
	}
	c.statics = append(c.statics, braces("static", code))
}

func registerReflectively(lookup string) string {
	return tryCatch(lines("Method method = ClassLoader.class."+lookup+`("registerAsParallelCapable");`, "method.invoke(null);"),
		"ReflectiveOperationException e", "// an old JDK")
}

// registerLate registers the class after its first instance is made.
func (g *generator) registerLate() {
	switch g.random.IntN(3) {
	case 0:
		g.leaf.constructor = register
	case 1:
		g.leaf.add(lines("{", register, "}"))
	case 2:
		arguments := g.arguments(func(parameter string) string {
			return map[string]string{
				"root": "Loader.class.getProtectionDomain().getCodeSource().getLocation()", "manifest": "new Manifest()",
				"enabled": `Boolean.getBoolean("loader.enabled")`, "parent": "Loader.class.getClassLoader()",
				"archive": "Loader.class.getClassLoader()", "peer": "Loader.class.getClassLoader()",
			}[nameIn(parameter)]
		})
		g.leaf.statics = append(g.leaf.statics, "static final Loader DEFAULT = new Loader("+arguments+");")
		g.registerStatically(g.leaf)
	}
}

// registerInVain writes a registration that has no effect, and reports whether a superclass may have its own.
func (g *generator) registerInVain() (baseRegisters bool) {
	switch {
	case g.top != g.leaf && g.oneIn(2):
		g.registerStatically(g.leaf)
		return false
	case g.top != g.leaf && g.oneIn(2):
		g.top.add(braces("protected static void enroll()", register))
		g.leaf.statics = append(g.leaf.statics, braces("static", "enroll();"))
		return false
	case g.oneIn(2):
		g.leaf.add(braces("private static void enroll()", register))
	default:
		g.leaf.statics = append(g.leaf.statics, braces("static", registerReflectively("getMethod")))
	}
	return true
}

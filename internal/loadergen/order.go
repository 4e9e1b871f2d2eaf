package loadergen

import (
	"fmt"
	"strings"
)

// An attempt is one place where a class is looked for.
type attempt struct {
	call string
	// A miss is taken to be this exception, or null if there is none.
	caught string
}

func (g *generator) own() attempt {
	caught := [...]string{
		throwsNotFound: notFound, throwsUnchecked: "IllegalStateException", throwsError: "NoClassDefFoundError", startsAgain: notFound,
	}[g.miss]
	switch {
	case g.finder == stubFinder:
		caught = notFound
	case g.wrongMiss && caught == notFound:
		caught = g.either("", "NoClassDefFoundError")
	case g.wrongMiss:
		caught = notFound
	}
	return attempt{g.ownLookup(), caught}
}

func (g *generator) parent() attempt {
	if g.order == forwarding || g.oneIn(2) {
		call := g.either("getParent().loadClass(name)", "Class.forName(name, false, getParent())", "parent.loadClass(name)")
		g.keepParent = strings.HasPrefix(call, "parent")
		return attempt{call, notFound}
	}
	call := "super.loadClass(name, false)"
	if g.oneIn(12) || g.overload == oneArgument && g.oneIn(2) {
		call = "super.loadClass(name)"
	}
	if g.template || g.oneIn(5) { // in the subclass, super would be the template itself
		call = g.helper("inherited", "return "+call+";")
	}
	return attempt{call, notFound}
}

func (g *generator) peer() attempt {
	return attempt{g.input("ClassLoader peer") + ".loadClass(name)", notFound}
}

// search returns the code that tries each place in the plan's order. It may also return a statement that goes
// before the check and the lock, and sends some names straight to the parent.
func (g *generator) search() (shortcut string, search block) {
	switch g.order {
	case ownOnly:
		return "", g.inTurn(g.own())
	case forwarding:
		return "", g.inTurn(g.peer(), g.parent())
	}
	own, parent := g.own(), g.parent()
	var ownFirst string
	switch g.order {
	case parentFirst:
		return "", g.inTurn(parent, own)
	case childFirst:
		return "", g.inTurn(own, parent)
	case jdkFirst:
		jdk := g.either("getPlatformClassLoader()", "ClassLoader.getSystemClassLoader().getParent()")
		return "", g.inTurn(attempt{jdk + ".loadClass(name)", notFound}, own, parent)
	case peerFirst:
		return "", g.inTurn(g.peer(), own, parent)
	case childFirstIfEnabled:
		return "", g.choose(g.input("boolean enabled"), g.inTurn(own, parent), g.inTurn(parent, own))
	case ownNamesFirst:
		ownFirst = g.nameIsIn("own")
	case sharedNamesLast:
		ownFirst = not(g.nameIsIn([][]string{{"java", "shared"}, {"java"}, {"shared"}}[g.weighted(3, 1, 1)]...))
	}
	chosen := []attempt{own, parent}[:1+g.weighted(1, 3)]
	if g.oneIn(3) {
		return braces("if ("+not(ownFirst)+")", "return "+parent.call+";"), g.inTurn(chosen...)
	}
	return "", g.choose(ownFirst, g.inTurn(chosen...), g.inTurn([]attempt{parent, own}[:1+g.weighted(1, 1)]...))
}

func not(condition string) string {
	if positive, negated := strings.CutPrefix(condition, "!"); negated {
		return positive
	}
	return "!" + condition
}

// nameIsIn returns a condition that holds for names under some top-level packages.
func (g *generator) nameIsIn(packages ...string) string {
	each := func(format, separator string) string {
		items := make([]string, len(packages))
		for i, name := range packages {
			items[i] = fmt.Sprintf(format, name)
		}
		return strings.Join(items, separator)
	}
	predicate := func(body ...string) string {
		name := g.unique("matches")
		g.loading.add(braces(g.hidden()+"static boolean "+name+"(String name)", body...))
		return name + "(name)"
	}
	constant := func(kind, value string) string {
		name := g.unique("NAMES")
		g.loading.add(fmt.Sprintf("%sstatic final %s %s = %s;", g.hidden(), kind, name, value))
		return name
	}
	const head = "name.substring(0, Math.max(0, name.indexOf('.')))"
	startsWith := each(`name.startsWith("%s.")`, " || ")
	switch g.weighted(4, 2, 1, 1, 1, 1, 1) {
	case 0:
		return "(" + startsWith + ")"
	case 1:
		return predicate("return " + startsWith + ";")
	case 2:
		prefixes := constant("String[]", "{"+each(`"%s."`, ", ")+"}")
		return predicate(braces("for (String prefix : "+prefixes+")", braces("if (name.startsWith(prefix))", "return true;")), "return false;")
	case 3:
		return predicate(braces("switch ("+head+")", each(`case "%s":`, " ")+" return true;", "default: return false;"))
	case 4:
		return constant("Set<String>", "Set.of("+each(`"%s"`, ", ")+")") + ".contains(" + head + ")"
	case 5:
		return constant("Pattern", `Pattern.compile("(`+each("%s", "|")+`)\\..*")`) + ".matcher(name).matches()"
	}
	return constant("List<String>", "List.of("+each(`"%s."`, ", ")+")") + ".stream().anyMatch(name::startsWith)"
}

func (g *generator) choose(condition string, then, otherwise block) block {
	if g.oneIn(4) {
		return g.result(condition + " ? " + g.expression(then) + " : " + g.expression(otherwise))
	}
	if g.oneIn(2) {
		condition, then, otherwise = not(condition), otherwise, then
	}
	var flag string
	if g.oneIn(3) {
		name := g.unique("flag")
		flag, condition = "boolean "+name+" = "+condition+";", name
	}
	if then.returns {
		return block{lines(flag, braces("if ("+condition+")", then.code), otherwise.code), otherwise.returns}
	}
	return block{code: lines(flag, braces("if ("+condition+")", then.code)+braces(" else", g.assigning(otherwise)))}
}

// inTurn returns code that makes each attempt until one finds the class. What the last does is not caught.
func (g *generator) inTurn(attempts ...attempt) block {
	if len(attempts) == 1 {
		return g.result(attempts[0].call)
	}
	first, rest := attempts[0], attempts[1:]
	tolerant := func(a attempt, code string) string {
		if a.caught == "" {
			return code
		}
		return tryCatch(code, a.caught+" "+g.unique("e"), "// try the next")
	}
	switch form := g.weighted(3, 3, 3, 2, 1, 1, 1); {
	case form == 0 && first.caught != "": // the fallback is in the handler
		next := g.inTurn(rest...)
		return block{tryCatch(give(first.call, next.returns), first.caught+" "+g.unique("e"), next.code), next.returns}
	case form == 1 && first.caught != "": // an early return
		next := g.inTurn(rest...)
		return block{lines(tolerant(first, "return "+first.call+";"), next.code), next.returns}
	case form == 3: // a helper that answers null, and a ternary
		found, quiet := g.unique("found"), g.helper("attempt", lines(tolerant(first, "type = "+first.call+";"), "return type;"))
		next := g.result(found + " != null ? " + found + " : " + g.expression(g.inTurn(rest...)))
		return block{lines("Class<?> "+found+" = "+quiet+";", next.code), next.returns}
	case form == 4 && first.caught != "": // a flag
		missed := g.unique("missed")
		return block{code: lines("boolean "+missed+" = false;",
			tryCatch("type = "+first.call+";", first.caught+" "+g.unique("e"), missed+" = true;"),
			braces("if ("+missed+")", g.assigning(g.inTurn(rest...))))}
	case form == 5: // a loop over steps
		step, last := g.unique("step"), len(attempts)-1
		var cases []string
		for i, a := range attempts[:last] {
			cases = append(cases, fmt.Sprintf("case %d:", i), tolerant(a, "type = "+a.call+";"), "break;")
		}
		return block{code: braces(fmt.Sprintf("for (int %s = 0; %[1]s <= %d && type == null; %[1]s++)", step, last),
			braces("switch ("+step+")", lines(cases...), "default:", "type = "+attempts[last].call+";"))}
	case form == 6: // lambdas
		name := g.unique("orElse")
		g.loading.add(lookupInterface)
		g.loading.add(braces(g.hidden()+"static Class<?> "+name+"(Lookup first, Lookup second)"+throws,
			"Class<?> type = null;", tolerant(first, "type = first.get();"), "return type != null ? type : second.get();"))
		return g.result(name + "(() -> " + first.call + ", () -> " + g.expression(g.inTurn(rest...)) + ")")
	}
	return block{code: lines(tolerant(first, "type = "+first.call+";"), braces("if (type == null)", g.assigning(g.inTurn(rest...))))}
}

const lookupInterface = "interface Lookup {\nClass<?> get()" + throws + ";\n}"

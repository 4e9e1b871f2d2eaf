package loadergen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes one loader. Code is written one statement to a line, and indented at the end.
type generator struct {
	plan
	random *rand.Rand

	// Loader is leaf. It has a superclass in the file unless top is leaf. The overrides of loadClass and
	// findClass go into loading and finding.
	top, leaf, loading, finding *class

	template   bool     // top's loadClass calls an abstract method of leaf
	parameters []string // of the constructor, besides the parent, each kept in a field of the same name
	keepParent bool
	serial     int // makes names unique
}

type class struct {
	statics     []string // in the order that they run
	members     []string
	constructor string // statements that follow the assignment of fields
}

// add adds a member unless the class has it.
func (c *class) add(member string) {
	if !slices.Contains(c.members, member) {
		c.members = append(c.members, member)
	}
}

// input returns the name of a field that the constructor sets. The oracle knows parameters by these names.
func (g *generator) input(declaration string) string {
	if !slices.Contains(g.parameters, declaration) {
		g.parameters = append(g.parameters, declaration)
	}
	return nameIn(declaration)
}

func nameIn(declaration string) string { return strings.Fields(declaration)[1] }

// hidden returns the narrowest access that lets a subclass in the file use a member.
func (g *generator) hidden() string {
	if g.top == g.leaf {
		return "private "
	}
	return "protected "
}

func (g *generator) unique(stem string) string {
	g.serial++
	return fmt.Sprint(stem, g.serial)
}

func (g *generator) file(packageName string) string {
	g.leaf = &class{}
	g.top, g.loading, g.finding = g.leaf, g.leaf, g.leaf
	if g.oneIn(3) {
		g.top = &class{}
		g.loading = []*class{g.top, g.leaf}[g.weighted(2, 1)]
		g.finding = []*class{g.top, g.leaf}[g.weighted(1, 1)]
		g.template = g.loading == g.top && g.oneIn(2)
	}
	superclass, superCall := g.either("ClassLoader", "ClassLoader", "SecureClassLoader"), "super(parent);"
	if g.order != forwarding {
		if g.finder == urlFinder {
			superclass, superCall = "URLClassLoader", "super(new URL[] {"+g.input("URL root")+"}, parent);"
		}
		g.writeFinder()
	}
	if g.order != inheritedOrder {
		g.writeLoadClass()
	}
	g.writeRegistration()

	text := "package " + packageName + ";\n\n"
	for name := range strings.FieldsSeq("io lang.reflect net security util util.concurrent util.concurrent.locks util.jar util.regex") {
		text += "import java." + name + ".*;\n"
	}
	superCall += g.writeFields()
	if g.top != g.leaf {
		text += g.declare(g.top, "abstract", "Base", superclass, superCall)
		superclass, superCall = "Base", "super("+g.arguments(nameIn)+");"
	}
	return indent(text + g.declare(g.leaf, "public", "Loader", superclass, superCall))
}

// writeFields declares the constructor's fields, and returns the statements that set them.
func (g *generator) writeFields() (assignments string) {
	kept := slices.Clone(g.parameters)
	if g.keepParent {
		kept = append(kept, "ClassLoader parent")
	}
	for _, field := range kept {
		g.top.members = slices.Insert(g.top.members, 0, g.hidden()+"final "+field+";")
		assignments += fmt.Sprintf("\nthis.%s = %[1]s;", nameIn(field))
	}
	return assignments
}

// arguments returns a list with one item for each of the constructor's parameters.
func (g *generator) arguments(item func(declaration string) string) string {
	var items []string
	for _, parameter := range g.parameters {
		items = append(items, item(parameter))
	}
	return strings.Join(append(items, item("ClassLoader parent")), ", ")
}

func (g *generator) declare(c *class, modifier, name, superclass, start string) string {
	parameters := g.arguments(func(declaration string) string { return declaration })
	constructor := braces(fmt.Sprintf("public %s(%s)", name, parameters), start, c.constructor)
	members := slices.Concat(c.statics, []string{constructor}, c.members)
	return "\n" + braces(fmt.Sprintf("%s class %s extends %s", modifier, name, superclass), strings.Join(members, "\n\n")) + "\n"
}

// lines joins the pieces of code that are not empty.
func lines(pieces ...string) string {
	return strings.Join(slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" }), "\n")
}

func braces(head string, body ...string) string { return lines(head+" {", lines(body...), "}") }

func tryCatch(body, caught, handler string) string {
	return braces("try", body) + braces(" catch ("+caught+")", handler)
}

func indent(code string) string {
	var out strings.Builder
	depth := 0
	for line := range strings.Lines(code) {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		if line != "\n" {
			out.WriteString(strings.Repeat("    ", depth))
		}
		out.WriteString(line)
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return out.String()
}

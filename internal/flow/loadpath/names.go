package loadpath

import (
	"strconv"
	"strings"

	"cllint/internal/flow/formula"
	"cllint/model"
)

// A test is a question whose answer can differ from name to name. It is a variable of the paths' formulas.
type test struct {
	// method and text describe a comparison of the name itself with a constant, wherever it is made.
	method, text string
	// at tells other tests apart.
	at Site
	// setting says that the question is whether the loader has some filter or peer at all. Paths on which it has
	// none prove nothing about the paths that pass through it.
	setting bool
	// memory says that it only recalls an earlier answer for the name.
	memory bool
}

func (t *test) isForArrays() bool { return strings.HasPrefix(t.text, "[") || t.text == ";" }

// tests numbers the tests of one loader.
type tests struct {
	formulas *formula.Table
	pool     map[test]*test
	numbers  map[*test]int
	all      []*test
}

func newTests() *tests {
	return &tests{formulas: formula.NewTable(), pool: map[test]*test{}, numbers: map[*test]int{}}
}

func (t *tests) testAt(at Site) *test    { return intern(t.pool, test{at: at}) }
func (t *tests) settingAt(at Site) *test { return intern(t.pool, test{at: at, setting: true}) }

// narrow keeps a path to the names for which a test has an answer. Once the order is settled, only the tests that
// may be repeated are still worth remembering.
func (t *tests) narrow(p *path, question *test, answer bool) {
	switch {
	case question.method == "" && p.facts.Has(AskedParent|Obscured|defined):
	case t.isSaturated():
		p.names = t.someNames()
	default:
		p.names = t.formulas.Given(p.names, t.number(question), answer)
	}
}

func (t *tests) number(question *test) int {
	number, known := t.numbers[question]
	if !known {
		number = len(t.all)
		t.all, t.numbers[question] = append(t.all, question), number
	}
	return number
}

// either returns the names that are in a or b.
func (t *tests) either(a, b formula.Formula) formula.Formula {
	if a != b && min(a, b) > formula.True && t.isSaturated() {
		return t.someNames()
	}
	return t.formulas.Or(a, b)
}

// both returns the names that are in a and b.
func (t *tests) both(a, b formula.Formula) formula.Formula {
	if a != b && min(a, b) > formula.True && t.isSaturated() {
		return t.someNames()
	}
	return t.formulas.And(a, b)
}

// isSaturated reports whether the formulas have outgrown the code, as they can where loops hold many tests.
// From then on a set of names is known only to be all of them or some.
func (t *tests) isSaturated() bool { return t.formulas.Work() > 10_000+32*len(t.all) }

func (t *tests) someNames() formula.Formula {
	return t.formulas.Given(formula.True, t.number(t.testAt(Site{})), true)
}

func (t *tests) union(events []*Event) formula.Formula {
	names := formula.False
	for _, e := range events {
		names = t.either(names, e.names)
	}
	return names
}

func (t *tests) dependOnName(events []*Event) bool { return len(t.deciding(t.union(events))) > 0 }

// deciding returns the tests that a set of names depends on, other than settings.
func (t *tests) deciding(names formula.Formula) []*test {
	var deciding []*test
	for _, number := range t.formulas.Variables(names) {
		if !t.all[number].setting {
			deciding = append(deciding, t.all[number])
		}
	}
	return deciding
}

// describe puts a set of names in words, as far as constants decide it.
func (t *tests) describe(names formula.Formula) string {
	const mostListed, mostTried = 4, 64
	holdsIfOnly := func(chosen *test) bool {
		return t.formulas.Admits(names, func(number int) (truth, fixed bool) {
			return t.all[number] == chosen, t.all[number].method != ""
		})
	}
	others := holdsIfOnly(nil)
	var listed []*test
	complete := true
	for i, question := range t.deciding(names) {
		if i < mostTried && len(listed) < mostListed && question.method != "" && holdsIfOnly(question) != others {
			listed = append(listed, question)
		} else {
			complete = false
		}
	}
	switch {
	case len(listed) == 0:
		return "some names"
	case others && complete:
		return "all names but those that " + listTests(listed)
	case others:
		return "some names, but not those that " + listTests(listed)
	case complete:
		return "names that " + listTests(listed)
	}
	return "some names, such as those that " + listTests(listed)
}

func listTests(tests []*test) string {
	var words []string
	for i, question := range tests {
		text := strconv.Quote(question.text)
		if i == 0 || question.method != tests[i-1].method {
			text = verbOf(question.method) + " " + text
		}
		words = append(words, text)
	}
	return strings.Join(words, " or ")
}

// verbOf returns the words for a method of String that compares it with a constant, or nothing.
func verbOf(method string) string {
	switch method {
	case "startsWith":
		return "start with"
	case "endsWith":
		return "end with"
	case "contains":
		return "contain"
	case "equals":
		return "equal"
	case "matches":
		return "match"
	}
	return ""
}

// comparison returns the test that a call makes, if it compares the name itself with a constant.
func (t *tests) comparison(method string, x, y value) *test {
	if method == "equals" && y.name == theName {
		x, y = y, x
	}
	if text, isConstant := y.text(); isConstant && x.name == theName && verbOf(method) != "" {
		return intern(t.pool, test{method: method, text: text})
	}
	return nil
}

// probeName is the class that every loader is asked for as soon as it defines one.
const probeName = string(model.Object)

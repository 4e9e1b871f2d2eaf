package loadergen

import "strings"

// A block is Java statements that come up with a class for the variable name. Either they always return it, or
// they may leave it in the variable type, which is null when they start.
type block struct {
	code    string
	returns bool
}

func give(expression string, returns bool) string {
	if returns {
		return "return " + expression + ";"
	}
	return "type = " + expression + ";"
}

// result returns a block of either kind that gives an expression.
func (g *generator) result(expression string) block {
	returns := g.oneIn(2)
	return block{give(expression, returns), returns}
}

// returning returns the block as statements that always return.
func (b block) returning() string {
	if b.returns {
		return b.code
	}
	return lines(b.code, "return type;")
}

// assigning returns a block as statements that never return, so that more can follow them.
func (g *generator) assigning(b block) string {
	if strings.Contains(b.code, "return ") {
		return give(g.expression(b), false)
	}
	return b.code
}

// expression returns a block as an expression, moving it into a helper if it is more than one.
func (g *generator) expression(b block) string {
	if !strings.Contains(b.code, "\n") {
		return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(b.code, "return "), "type = "), ";")
	}
	return g.helper("search", b.returning())
}

// helper adds a method with a body, and returns a call to it.
func (g *generator) helper(stem, body string) string {
	name := g.unique(stem)
	g.loading.add(method(g.hidden()+"Class<?> "+name+"(String name)", body))
	return name + "(name)"
}

// method returns a method with a body, declaring the variable type if the body needs it.
func method(head, body string) string {
	switch {
	case strings.HasPrefix(body, "type = "):
		body = "Class<?> " + body
	case strings.Contains(body, "type"):
		body = lines("Class<?> type = null;", body)
	}
	return braces(head+throws, body)
}

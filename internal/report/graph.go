package report

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"cllint/internal/check"
	"cllint/model"
)

// visit calls do for every node of a forest, with its parent or nil.
func visit(parent *node, nodes []*node, do func(parent, n *node)) {
	for _, n := range nodes {
		do(parent, n)
		visit(n, n.children, do)
	}
}

// lines returns what a node's box says: the class, its package, and how it loads.
func (n *node) lines() (name, pkg, verdict string) {
	name, pkg = Printable(model.Type(n.name).Unqualified()), Printable(model.Type(n.name).Package())
	if n.loader != nil {
		verdict = orderLabel(n.loader) + ", " + parallelLabel(n.loader)
	}
	return name, pkg, verdict
}

func (n *node) fill() string {
	if n.loader == nil {
		return "#eeeeee"
	}
	switch n.loader.Order {
	case "parent-first":
		return "#dcf2dc"
	case "selective", "forwarding":
		return "#dceaf9"
	case "child-first":
		return "#fdeabf"
	case "none":
		return "#f9d3d3"
	}
	return "#ffffff"
}

// entities writes every character that could be syntax as a number, after the prefix that the language uses.
func entities(prefix, text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,-", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "%s%d;", prefix, r)
		}
	}
	return escaped.String()
}

func writeMermaid(w *bufio.Writer, inventory *check.Inventory, _ Options) error {
	fmt.Fprintln(w, "flowchart LR")
	visit(nil, forest(inventory.Listed), func(parent, n *node) {
		name, pkg, verdict := n.lines()
		label := "<b>" + entities("#", name) + "</b>"
		for _, line := range []string{pkg, verdict} {
			if line != "" {
				label += "<br>" + entities("#", line)
			}
		}
		fmt.Fprintf(w, "  n%d[\"%s\"]\n  style n%d fill:%s,stroke:#888888,color:#000000\n", n.id, label, n.id, n.fill())
		if parent != nil {
			fmt.Fprintf(w, "  n%d --- n%d\n", parent.id, n.id)
		}
	})
	return nil
}

func writeDot(w *bufio.Writer, inventory *check.Inventory, _ Options) error {
	fmt.Fprint(w, `digraph loaders {
  rankdir=LR
  node [shape=box, style="filled,rounded", color="#888888", fontname=Helvetica, fontsize=12, margin="0.15,0.08"]
  edge [dir=back, arrowtail=empty, color="#888888"]
`)
	visit(nil, forest(inventory.Listed), func(parent, n *node) {
		name, pkg, verdict := n.lines()
		label := "<b>" + entities("&#", name) + " </b>"
		if pkg != "" {
			label += `<br/><font point-size="9" color="#555555">` + entities("&#", pkg) + "</font>"
		}
		if verdict != "" {
			label += "<br/>" + verdict
		}
		fmt.Fprintf(w, "  n%d [label=<%s>, fillcolor=%q]\n", n.id, label, n.fill())
		if parent != nil {
			fmt.Fprintf(w, "  n%d -> n%d\n", parent.id, n.id)
		}
	})
	fmt.Fprintln(w, "}")
	return nil
}

package report

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cllint/internal/check"
	"cllint/internal/lint"
)

// A node is a loader, or a superclass from outside the code being checked.
type node struct {
	id       int
	name     string
	loader   *check.Loader // nil for an outside superclass
	children []*node
}

// forest arranges loaders under their superclasses. Where several have the superclass's name, the one with the
// most similar path is taken.
func forest(loaders []check.Loader) []*node {
	nodes, byName := make([]*node, len(loaders)), map[string][]*node{}
	for i := range loaders {
		nodes[i] = &node{id: i, name: loaders[i].Name, loader: &loaders[i]}
		byName[nodes[i].name] = append(byName[nodes[i].name], nodes[i])
	}
	roots := map[string]*node{}
	for _, n := range nodes {
		super := n.loader.Superclass
		if byName[super] == nil && roots[super] == nil {
			roots[super] = &node{id: len(nodes) + len(roots), name: super}
		}
		parent := roots[super]
		if parent == nil {
			parent = slices.MaxFunc(byName[super], func(a, b *node) int {
				return commonPrefix(a.loader.Path, n.loader.Path) - commonPrefix(b.loader.Path, n.loader.Path)
			})
		}
		parent.children = append(parent.children, n)
	}
	return slices.SortedFunc(maps.Values(roots), func(a, b *node) int { return strings.Compare(a.name, b.name) })
}

func commonPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func parallelLabel(loader *check.Loader) string {
	switch loader.Parallel {
	case "yes":
		return "parallel"
	case "no":
		return "not parallel"
	}
	return "maybe parallel"
}

func orderLabel(loader *check.Loader) string {
	switch loader.Order {
	case "none":
		return "never delegates"
	case "unknown":
		return "unknown order"
	}
	return loader.Order
}

func writeTree(w *bufio.Writer, inventory *check.Inventory, options Options) error {
	var draw func(n *node, indent string)
	draw = func(n *node, indent string) {
		for i, child := range n.children {
			branch, below := "├── ", "│   "
			if i == len(n.children)-1 {
				branch, below = "└── ", "    "
			}
			orderStyle := map[string]style{"parent-first": good, "child-first": styleOf(lint.Warning), "none": styleOf(lint.Error)}
			fmt.Fprintf(w, "%s%s  %s, %s  %s\n", options.paint(faint, indent+branch), options.paint(bold, Printable(child.name)),
				options.paint(orderStyle[child.loader.Order], orderLabel(child.loader)), parallelLabel(child.loader),
				options.paint(faint, shortPlace(child.loader)))
			draw(child, indent+below)
		}
	}
	for _, root := range forest(inventory.Listed) {
		fmt.Fprintln(w, printablePath(root.name))
		draw(root, "")
		w.WriteByte('\n')
	}
	if !options.Quiet {
		var more details
		line := Counted(len(inventory.Listed), "loader") + scope(&inventory.Survey)
		if more.addSurvey(&inventory.Survey); len(more) > 0 {
			line += " (" + strings.Join(more, "; ") + ")"
		}
		fmt.Fprintln(w, line)
	}
	return nil
}

// shortPlace gives just the archive of a class in one, since the rest of its path repeats its name.
func shortPlace(loader *check.Loader) string {
	if end := strings.LastIndex(loader.Path, "!/"); end >= 0 && loader.InClassFile() {
		return Printable(loader.Path[:end])
	}
	at := loader.Location
	at.Column = 0
	return place(at)
}

func writeLoadersJSON(w *bufio.Writer, inventory *check.Inventory, _ Options) error {
	type loader struct {
		Name       string `json:"name"`
		Superclass string `json:"superclass"`
		Order      string `json:"order"`
		Parallel   string `json:"parallel"`
		Path       string `json:"path"`
		Line       int    `json:"line"`
	}
	loaders := make([]loader, len(inventory.Listed))
	for i, l := range inventory.Listed {
		loaders[i] = loader{l.Name, l.Superclass, l.Order, l.Parallel, l.Path, l.Line}
	}
	return encodeJSON(w, map[string][]loader{"loaders": loaders})
}

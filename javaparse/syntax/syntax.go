// Package syntax parses Java statements with tree-sitter, into trees that are plain Go memory.
// It is the only package that uses cgo.
package syntax

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime"
	"sync"
	"time"

	sitter "github.com/smacker/go-tree-sitter"
	"github.com/smacker/go-tree-sitter/java"
)

// MaxDepth is how deep statements and expressions may nest.
const MaxDepth = 10_000

// The errors for code past a limit.
var (
	ErrTooDeep = fmt.Errorf("its code is nested more than %d deep", MaxDepth)
	ErrTooSlow = errors.New("its code took too long to parse")
)

// An Error is a syntax error.
type Error struct{ Offset int }

func (*Error) Error() string { return "syntax error" }

type grammar struct {
	language      *sitter.Language
	kinds, fields []string
	// idle holds the parsers. Their number bounds the threads that parse at once, as --jobs promises.
	idle chan *sitter.Parser
}

var javaGrammar = sync.OnceValue(func() *grammar {
	g := &grammar{language: java.GetLanguage(), fields: fieldNames(), idle: make(chan *sitter.Parser, runtime.GOMAXPROCS(0))}
	for symbol := range sitter.Symbol(g.language.SymbolCount()) {
		g.kinds = append(g.kinds, g.language.SymbolName(symbol))
	}
	for range cap(g.idle) {
		g.idle <- nil
	}
	return g
})

type tree struct {
	*grammar
	nodes []flatNode
	base  int
}

// Parse parses statements, and returns the node that holds them and how long the parser ran.
// The node's offsets, and an error's, have base added.
func Parse(code []byte, base int) (root Node, took time.Duration, err error) {
	g := javaGrammar()
	parser := <-g.idle
	if parser == nil {
		parser = sitter.NewParser()
		parser.SetLanguage(g.language)
	}
	defer func() { g.idle <- parser }()
	started := time.Now()
	root, err = g.parse(parser, code, base)
	return root, time.Since(started), err
}

func (g *grammar) parse(parser *sitter.Parser, code []byte, base int) (Node, error) {
	// Sound code takes a thirtieth of this; only recovery from errors comes near it. A context that can be
	// cancelled would poison the parser for its next use.
	const baseMicroseconds, microsecondsPerByte = 2_000_000, 4
	parser.SetOperationLimit(baseMicroseconds + microsecondsPerByte*len(code))
	parsed, err := parser.ParseCtx(context.Background(), nil, code)
	if err != nil {
		parser.Reset()
		return Node{}, ErrTooSlow
	}
	nodes := flatten(parsed)
	parsed.Close()
	if len(nodes) == 0 {
		return Node{}, ErrTooDeep
	}
	if offset, found := firstError(nodes); found {
		return Node{}, &Error{base + offset}
	}
	return Node{&tree{g, nodes, base}, 0}, nil
}

// firstError returns the start of the first error that holds no other, since an outer one may span everything.
func firstError(nodes []flatNode) (offset int, found bool) {
	for i, end := 0, len(nodes); i < end; i++ {
		if nodes[i].symbol == math.MaxUint16 {
			offset, found, end = int(nodes[i].start), true, int(nodes[i].after)
		}
	}
	return offset, found
}

// A Node is a named node of the grammar. The zero Node stands for a part that is absent: it has no kind and no children.
type Node struct {
	tree  *tree
	index uint32
}

func (n Node) flat() *flatNode { return &n.tree.nodes[n.index] }

// Exists reports whether the node is present.
func (n Node) Exists() bool { return n.tree != nil }

// Kind returns the grammar's name for the node, such as "if_statement".
func (n Node) Kind() string {
	if !n.Exists() {
		return ""
	}
	return n.tree.kinds[n.flat().symbol]
}

// Role returns the name of the field that the node fills in its parent, or nothing.
func (n Node) Role() string { return n.tree.fields[n.flat().field] }

// Start returns the offset of the node's first byte.
func (n Node) Start() int { return n.tree.base + int(n.flat().start) }

// End returns the offset after the node's last byte.
func (n Node) End() int { return n.tree.base + int(n.flat().end) }

// Children yields the nodes directly below n.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if !n.Exists() {
			return
		}
		for i := n.index + 1; i < n.flat().after && yield(Node{n.tree, i}); i = n.tree.nodes[i].after {
		}
	}
}

// First returns the first child.
func (n Node) First() Node { return n.find(func(Node) bool { return true }) }

// Last returns the last child.
func (n Node) Last() (last Node) {
	for child := range n.Children() {
		last = child
	}
	return last
}

// Field returns the first child that has a role.
func (n Node) Field(role string) Node { return n.find(func(c Node) bool { return c.Role() == role }) }

// Child returns the first child of a kind.
func (n Node) Child(kind string) Node { return n.find(func(c Node) bool { return c.Kind() == kind }) }

func (n Node) find(test func(Node) bool) Node {
	for child := range n.Children() {
		if test(child) {
			return child
		}
	}
	return Node{}
}

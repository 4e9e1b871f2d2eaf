package syntax

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	sitter "github.com/smacker/go-tree-sitter"
)

func TestTheBindingKeepsItsPointerFirst(t *testing.T) {
	if field := reflect.TypeFor[sitter.BaseTree]().Field(0); field.Offset != 0 || !strings.Contains(field.Type.String(), "TSTree") {
		t.Fatalf("the first field is %s %s", field.Name, field.Type)
	}
}

func TestFlatteningKeepsTheTree(t *testing.T) {
	code := []byte(`{ for (int i = 0; i < n; i++) try { f(a -> a.b, new int[] {}); } finally { x = y ? 1 : -2; } }`)
	reference, err := sitter.ParseCtx(context.Background(), code, javaGrammar().language)
	if err != nil {
		t.Fatal(err)
	}
	var want func(*sitter.Node) string
	want = func(n *sitter.Node) string {
		text := fmt.Sprint("(", n.Type(), 10+n.StartByte(), 10+n.EndByte())
		for i := range int(n.NamedChildCount()) {
			text += want(n.NamedChild(i))
		}
		return text + ")"
	}
	var got func(Node) string
	got = func(n Node) string {
		text := fmt.Sprint("(", n.Kind(), n.Start(), n.End())
		for child := range n.Children() {
			text += got(child)
		}
		return text + ")"
	}
	root, _, err := Parse(code, 10)
	if err != nil || got(root) != want(reference) {
		t.Errorf("%v\ngot  %s\nwant %s", err, got(root), want(reference))
	}
	if kind := root.First().First().Field("condition").Kind(); kind != "binary_expression" {
		t.Errorf("the loop's condition is a %s", kind)
	}
}

func TestAMissingTokenIsAnError(t *testing.T) {
	_, _, err := Parse([]byte("{ f(); g() }"), 0)
	if placed, ok := errors.AsType[*Error](err); !ok || placed.Offset < len("{ f(); ") {
		t.Errorf("got %#v", err)
	}
}

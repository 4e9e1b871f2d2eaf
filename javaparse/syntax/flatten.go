package syntax

/*
#include <stdbool.h>
#include <stdint.h>

// What is used of tree-sitter's api.h. The code behind it is linked in by the Go binding.
typedef struct { uint32_t context[4]; const void *id; const void *tree; } TSNode;
typedef struct { const void *tree; const void *id; uint32_t context[3]; } TSTreeCursor;
TSNode ts_tree_root_node(const void *);
uint32_t ts_node_descendant_count(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
uint16_t ts_node_symbol(TSNode);
bool ts_node_is_named(TSNode);
bool ts_node_is_missing(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);
const char *ts_language_field_name_for_id(const void *, uint16_t);
const void *tree_sitter_java(void);

typedef struct { uint16_t symbol, field; uint32_t start, end, after; } flat_node;

static uint32_t count_nodes(const void *tree) { return ts_node_descendant_count(ts_tree_root_node(tree)); }

// flatten lists the named nodes in preorder, and returns how many there are, or 0 if they nest too deep.
// Until a node is left, its "after" holds its parent. A token that the parser made up gets the symbol of an error.
static uint32_t flatten(const void *tree, flat_node *nodes, uint32_t max_depth) {
	TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
	uint32_t count = 0, parent = 0, depth = 0;
	for (;;) {
		TSNode node = ts_tree_cursor_current_node(&cursor);
		bool missing = ts_node_is_missing(node);
		if (ts_node_is_named(node) || missing) {
			nodes[count++] = (flat_node){
				missing ? UINT16_MAX : ts_node_symbol(node), ts_tree_cursor_current_field_id(&cursor),
				ts_node_start_byte(node), ts_node_end_byte(node), parent,
			};
			if (ts_tree_cursor_goto_first_child(&cursor)) {
				parent = count - 1;
				if (++depth <= max_depth) continue;
				count = 0;
				break;
			}
			nodes[count - 1].after = count;
		}
		while (depth > 0 && !ts_tree_cursor_goto_next_sibling(&cursor)) {
			ts_tree_cursor_goto_parent(&cursor);
			uint32_t left = parent;
			parent = nodes[left].after;
			nodes[left].after = count;
			depth--;
		}
		if (depth == 0) break;
	}
	ts_tree_cursor_delete(&cursor);
	return count;
}
*/
import "C"

import (
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
)

// flatNode has the layout of flat_node.
type flatNode struct {
	symbol, field uint16
	start, end    uint32
	after         uint32 // the index of the first node that is not below this one
}

// flatten copies a tree out of C in one call, which is six times faster than a call for each node.
// It returns nothing for a tree deeper than [MaxDepth].
func flatten(tree *sitter.Tree) []flatNode {
	// The binding keeps the C pointer private, as its first field. A test holds it to that.
	pointer := *(*unsafe.Pointer)(unsafe.Pointer(tree.BaseTree))
	nodes := make([]flatNode, C.count_nodes(pointer))
	return nodes[:C.flatten(pointer, (*C.flat_node)(unsafe.Pointer(&nodes[0])), MaxDepth)]
}

func fieldNames() []string {
	names := []string{""}
	for {
		name := C.ts_language_field_name_for_id(C.tree_sitter_java(), C.uint16_t(len(names)))
		if name == nil {
			return names
		}
		names = append(names, C.GoString(name))
	}
}

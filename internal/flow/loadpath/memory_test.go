package loadpath

import "testing"

func TestAStackLendsSeparateMemoryAndKeepsABoundedAmount(t *testing.T) {
	var s stack[int]
	var lent [][]int
	for i := range maxStack {
		lent = append(lent, append(s.take(3)[:0], i, i, i))
	}
	for i, got := range lent {
		if got[0] != i || got[2] != i || cap(got) != 3 {
			t.Fatalf("loan %d holds %v, with room for %d", i, got, cap(got))
		}
	}
	if len(s) > maxStack {
		t.Errorf("the stack keeps %d items", len(s))
	}
}

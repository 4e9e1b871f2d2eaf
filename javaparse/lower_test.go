package javaparse

import (
	"strings"
	"testing"
)

func TestOnlyTheModifierMakesALocalConstant(t *testing.T) {
	file := mustLoad(t, `class T { void m() {
		// not final
		boolean done = false;
		done = true;
		if (done) "a".length();
	} }`)
	if got := calledIn(t, file, "m"); !strings.Contains(got, "String.length[]") {
		t.Errorf("the assignment was lost, leaving the calls %q", got)
	}
}

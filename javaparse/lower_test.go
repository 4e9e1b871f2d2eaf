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

func TestImplicitEnumMethodsHaveBodies(t *testing.T) {
	file := mustLoad(t, `enum T { A }`)
	for name, want := range map[string]string{"values": ".clone[]", "valueOf": "static java.lang.Enum.valueOf[java.lang.Class java.lang.String]"} {
		if got := calledIn(t, file, name); !strings.Contains(got, want) {
			t.Errorf("%s calls %q, want %s", name, got, want)
		}
	}
}

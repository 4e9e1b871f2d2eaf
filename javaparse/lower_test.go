package javaparse

import (
	"strings"
	"testing"

	"cllint/model"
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

func TestAClassMadeBeforeSuperDoesNotHoldThis(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"super":     {`class T extends B { T() { super(new Object() {}); } }`, "T$1.<init>[]"},
		"this":      {`class T { T() { this(f(() -> new Object() {})); } T(Object o) {} }`, "T$1.<init>[]"},
		"second":    {`class T extends B { T() { super(new Object() { int n; }, new Object() {}); } }`, "T$2.<init>[]"},
		"qualified": {`class T extends B.I { T(B b) { b.super(new Object() {}); } }`, "T$1.<init>[]"},
		"prologue":  {`class T { T() { class L {} new L(); super(); } }`, "T$1L.<init>[]"},
		"inner":     {`class T { class I extends B { I() { super(new Object() {}); } } }`, "T$I$1.<init>[T]"},
		"after":     {`class T { T() { super(); new Object() {}; } }`, "T$1.<init>[T]"},
		"another's": {`class T { T() { new Object() {}; class L { int n; L() { super(); } } } }`, "T$1.<init>[T]"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := calledIn(t, mustLoad(t, c.source), model.Constructor); !strings.Contains(got, c.want) {
				t.Errorf("no %s among\n%s", c.want, got)
			}
		})
	}
}

func TestAClassMadeBeforeSuperSeesFurtherOut(t *testing.T) {
	file := mustLoad(t, `class T { ClassLoader l; void f(String s) {
		class L extends B { L() { super(new Object() { void m() { l.loadClass(s); } }); } }
	} }`)
	body := file.Classes[2].Method("m").Body()
	for v := range body.Values() {
		if v.Op == model.Opaque || v.Type == "T$1L" {
			t.Fatalf("the field or the variable is not reached directly:\n%s", body)
		}
	}
}

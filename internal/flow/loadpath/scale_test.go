package loadpath_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/input"
)

const branches = 2000

// shapes are loadClass methods with far too many paths to follow one by one. Each repeats a statement, and then
// looks for the class itself before it asks the parent.
var shapes = []struct{ name, statement, order string }{
	{"flags", `if (flags[%d]) { count++; }`, "child-first"},
	{"idle name tests", `if (name.startsWith("p%d.")) { count++; }`, "child-first"},
	{"name tests", `if (name.startsWith("p%d.")) { return super.loadClass(name, resolve); }`, "selective"},
	{"one variable", `if (flags[%d]) { last = "%[1]d"; }`, "child-first"},
	{"one flag", `if (name.endsWith("%d")) { shared = true; }`, "selective"},
	{"handlers", `try { check(%d); } catch (java.io.IOException e) { count++; }`, "child-first"},
}

func writeLoader(tb testing.TB, members, statements string) string {
	source := `class Big extends java.net.URLClassLoader {
		boolean[] flags; int count;
		Big() { super(new java.net.URL[0]); }
		native void check(int n) throws java.io.IOException;
		` + members + `
		protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
			String last = null; boolean shared = false;
			` + statements + `
			System.err.println(last);
			if (shared) { return super.loadClass(name, resolve); }
			Class<?> loaded = findLoadedClass(name);
			try { return loaded != null ? loaded : findClass(name); }
			catch (ClassNotFoundException e) { return super.loadClass(name, resolve); }
		}
	}`
	folder := tb.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "Big.java"), []byte(source), 0o600); err != nil {
		tb.Fatal(err)
	}
	return folder
}

func repeat(format string, times int) string {
	var text strings.Builder
	for i := range times {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

func list(tb testing.TB, folder string) (order string, problems []check.Problem) {
	inventory, err := check.List(input.Options{Paths: []string{folder}})
	if err != nil || len(inventory.Listed) != 1 {
		tb.Fatalf("want one loader, got %v, %v", inventory, err)
	}
	return inventory.Listed[0].Order, inventory.Problems
}

func TestManyBranchesFitTheBudget(t *testing.T) {
	for _, shape := range shapes {
		t.Run(shape.name, func(t *testing.T) {
			if order, problems := list(t, writeLoader(t, "", repeat(shape.statement, branches))); order != shape.order || len(problems) > 0 {
				t.Errorf("order is %s with problems %v, want %s and none", order, problems, shape.order)
			}
		})
	}
}

func TestCallTreeIsNotUnfolded(t *testing.T) {
	const depth = 25
	var helpers strings.Builder
	for i := range depth {
		fmt.Fprintf(&helpers, "void h%d(String name) { h%d(name); h%[2]d(name); }\n", i, i+1)
	}
	fmt.Fprintf(&helpers, "void h%d(String name) { }", depth)
	if order, problems := list(t, writeLoader(t, helpers.String(), "h0(name);")); order != "child-first" || len(problems) > 0 {
		t.Errorf("order is %s with problems %v, want child-first and none", order, problems)
	}
}

func TestSpentBudgetIsUnknownAndSaid(t *testing.T) {
	// Each call has other arguments, so nothing that is known of one helps with the next.
	helper := "void big(int n) {" + repeat(`if (flags[%d]) { count++; }`, branches) + "}"
	order, problems := list(t, writeLoader(t, helper, repeat("big(%d);", branches)))
	if order != "unknown" || len(problems) != 1 || !strings.Contains(problems[0].Cause, "too many paths") {
		t.Errorf("order is %s with problems %v, want unknown and one about paths", order, problems)
	}
}

func BenchmarkBranches(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			folder := writeLoader(b, "", repeat(shape.statement, branches))
			for b.Loop() {
				list(b, folder)
			}
		})
	}
}

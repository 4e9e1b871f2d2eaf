package javaparse

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cllint/internal/modeltest"
)

func TestASyntaxErrorCostsOnlyItsMember(t *testing.T) {
	for name, broken := range map[string]string{
		"statement":       "    void bad() {\n        int = ;\n    }\n",
		"missing brace":   "    void bad() {\n        if (true) {\n    }\n",
		"unclosed member": "    void bad() {\n        f();\n",
		"extra brace":     "    void bad() {\n        f();\n        }\n        g();\n    }\n",
		"open string":     "    void bad() {\n        f(\"a);\n    }\n",
		"parameters":      "    void bad(int a, {\n    }\n",
		"open call":       "    void bad() {\n        f(new Object(;\n    }\n",
		"deep nesting":    "    void bad() { int n = " + strings.Repeat("(", 100_000) + "1" + strings.Repeat(")", 100_000) + "; }\n",
		"long chain":      "    void bad() { int n = 1" + strings.Repeat("+1", 100_000) + "; }\n",
		"nested finally":  "    void bad() { " + strings.Repeat("try { f(); } finally { ", 40) + strings.Repeat("}", 40) + " }\n",
		"too much code":   "    void bad() { " + strings.Repeat("f();", MaxMemberSize/3) + " }\n",
	} {
		t.Run(name, func(t *testing.T) {
			file := mustLoad(t, "package p;\nclass T {\n    void before() { }\n"+broken+"    void after() {\n        \"a\".length();\n    }\n}\n")
			class := file.Classes[0]
			if class.MethodsNamed("bad")[0].Body() != nil || len(class.Program.Problems()) != 1 {
				t.Errorf("the problems are %v, want one, and no body", class.Program.Problems())
			}
			if class.Method("before").Body() == nil || !strings.Contains(calledIn(t, file, "after"), "length") {
				t.Error("another member was lost")
			}
		})
	}
}

func TestAStrayWordLeavesTheNextMemberWhole(t *testing.T) {
	class := mustLoad(t, "class T { stray\n static { f(); } }").Classes[0]
	if class.StaticInitializer() == nil || len(class.Program.Problems()) != 1 {
		t.Errorf("got %v and %v", class.Methods(), class.Program.Problems())
	}
}

func TestAFileThatCannotBeToldApartIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"class T {\n/* void f() {} }":                     "line 2: a comment is not closed",
		"class T {\n void f() {":                          "line 1: a class is not closed",
		"class T {\n Class<?> > loadClass(String s) {} }": "line 2: syntax error in a declaration of T",
		"class T { String s = \"\x95\\\"; void f() {} }":  "may need --encoding",
		strings.Repeat("class T {", 1000):                 "nested more than 200 deep",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func addSeeds(f *testing.F) {
	paths, _ := filepath.Glob("../testdata/syntax/*.java")
	if len(paths) == 0 {
		f.Fatal("no seeds")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("class A extends B.C { class D extends A.E {} } class B extends A.D { enum F { G { }, H(1) } }")
	f.Add("class A { void m() { f(1 % super()); } }")
	f.Add("import static p.A.*; @interface N { int v() default 1; } record R<T extends T>(T... all) { R { } }")
	f.Add("class A { void m() { class L { static final int N = M; } final int M = L.N; new L() { int k = M; }; } }")
}

func FuzzSkim(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		code := new(Unescaper).Searchable([]byte(text))
		PackageName(code)
		for offset := 0; offset < len(code); offset += 1 + len(code)/16 {
			CreatedName(code, offset)
			for range SupertypeNames(code, offset) {
			}
		}
		file, err := load(text)
		if err != nil {
			return
		}
		for _, class := range file.Classes {
			class.Ancestors()
			_ = class.String()
			file.Slice(class.Span)
			file.Slice(class.Extent)
			for _, method := range class.Methods() {
				file.Slice(method.Span)
			}
		}
	})
}

func FuzzLower(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := load(text)
		if err != nil {
			return
		}
		for _, class := range file.Classes {
			for _, method := range class.Methods() {
				method.Signature()
				modeltest.CheckMethod(t, method)
			}
		}
	})
}

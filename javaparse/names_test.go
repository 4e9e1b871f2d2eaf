package javaparse

import (
	"strings"
	"testing"

	"cllint/model"
)

func TestCallsResolveWithoutAClassPath(t *testing.T) {
	const loadClass = "virtual java.lang.ClassLoader.loadClass[java.lang.String]"
	for name, c := range map[string]struct{ source, want string }{
		"chain":           {`class T { void m() { Thread.currentThread().getContextClassLoader().loadClass("a"); } }`, loadClass},
		"var":             {`class T { void m() { var l = T.class.getClassLoader(); l.loadClass("a"); } }`, loadClass},
		"wildcard import": {`import java.util.*; class T { void m(Map<String, ClassLoader> m) { m.get("a").loadClass("a"); } }`, loadClass},
		"module import":   {`import module java.base; class T { void m(List<? extends ClassLoader> l) { for (var x : l) x.loadClass("a"); } }`, loadClass},
		"lambda":          {`class T { void m(java.util.List<ClassLoader> l) { l.stream().map(x -> x.getParent()).forEach(p -> p.loadClass("a")); } }`, loadClass},
		"reference":       {`class T { void m(java.util.Optional<Thread> t) { t.map(Thread::getContextClassLoader).get().loadClass("a"); } }`, loadClass},
		"bounded":         {`class T<L extends ClassLoader> { L l; void m() { l.loadClass("a"); } }`, loadClass},
		"generic method":  {`class T { void m(ClassLoader l) { java.util.Objects.requireNonNull(l).loadClass("a"); } }`, loadClass},
		"record":          {`record T(ClassLoader host) { void m() { host().loadClass("a"); } }`, loadClass},
		"captured":        {`class T { void f(ClassLoader l) { new Object() { void m() { l.loadClass("a"); } }; } }`, loadClass},
		"binding":         {`class T { String o; void m(Object x) { if (!(x instanceof ClassLoader o)) return; o.loadClass("a"); } }`, loadClass},
		"binding ends":    {`class T { ClassLoader o; void m(Object x) { if (x instanceof String o) {} o.loadClass("a"); } }`, loadClass},
		"conditional":     {`class T { void m(boolean b, java.net.URLClassLoader u, ClassLoader l) { (b ? u : l).loadClass("a"); } }`, loadClass},
		"own ClassLoader": {`package p; class ClassLoader { void loadClass(String s) {} } class T { void m(ClassLoader l) { l.loadClass("a"); } }`,
			"virtual p.ClassLoader.loadClass"},
		"imported first":      {`import x.ClassLoader; class T { void m(ClassLoader l) { l.loadClass("a"); } }`, "virtual x.ClassLoader.loadClass"},
		"inherited type":      {`class B { static class Thread { static void f() {} } } class T extends B { void m() { Thread.f(); } }`, "static B$Thread.f[]"},
		"variable first":      {`class T { String Class; void m() { Class.length(); } }`, "virtual java.lang.String.length[]"},
		"static import":       {`import static java.lang.Class.*; class T { void m() { forName("a"); } }`, "static java.lang.Class.forName[java.lang.String]"},
		"outer method":        {`class T extends ClassLoader { class I { void m() { findClass("a"); } } }`, "virtual T.findClass[java.lang.String]"},
		"outer super":         {`class T extends ClassLoader { class I { void m() { T.super.loadClass("a"); } } }`, "super java.lang.ClassLoader.loadClass"},
		"most specific":       {`class T { void f(Object o) {} void f(String s) {} void m() { f(null); } }`, "virtual T.f[java.lang.String]"},
		"widening first":      {`class T { void f(long n) {} void f(Integer n) {} void f(int... n) {} void m() { f(1); } }`, "virtual T.f[long]"},
		"spread":              {`class T { void m() { T.class.getMethod("a", int.class, long.class); } }`, "getMethod[java.lang.String java.lang.Class[]]"},
		"qualified new":       {`class T { class I extends ClassLoader {} void f(T t) { t.new I() { void m() { loadClass("a"); } }; } }`, "virtual T$1.loadClass"},
		"same names":          {`record T(Class<?> c) { T(String c) { this(c.getClass()); } void m() { new T(T.class); } }`, "init T.<init>[java.lang.Class]"},
		"other dimensions":    {`record T(String[] s) { T(String s) { this(s.split(",")); } void m() { new T(new String[0]); } }`, "init T.<init>[java.lang.String[]]"},
		"spread components":   {`record T(String... all) { void m() { new T("a", "b"); } }`, "init T.<init>[java.lang.String[]]"},
		"spread compact":      {`record T(String... all) { T {} void m() { new T(); } }`, "init T.<init>[java.lang.String[]]"},
		"binding before or":   {`class T { ClassLoader o; void m(Object x) { if (x instanceof String o || o.loadClass("a") == x) {} } }`, loadClass},
		"binding after loop":  {`class T { ClassLoader o; void m(Object x) { while (!(x instanceof String o)) x = o.loadClass("a"); } }`, loadClass},
		"local class ends":    {`class T { void m() { { class Thread {} } Thread.currentThread().getContextClassLoader().loadClass("a"); } }`, loadClass},
		"local class stays":   {`class T { void m() { class L extends ClassLoader {} { int[] n = {}; } new L().loadClass("a"); } }`, "virtual T$1L.loadClass"},
		"local class in case": {`class T { class L {} void m(int n) { switch (n) { case 1: class L {} break; default: new L(); } } }`, "init T$L.<init>"},
		"enum values":         {`enum T { A; ClassLoader l; void m() { for (var t : values()) t.l.loadClass("a"); } }`, loadClass},
		"enum valueOf":        {`enum E { A; ClassLoader l; static int valueOf(int n) { return n; } } class T { void m() { E.valueOf("A").l.loadClass("a"); } }`, loadClass},
		"narrow conditional":  {`class T { void f(char c) {} void f(int n) {} void m(boolean b, char c) { f(b ? c : 0); } }`, "virtual T.f[char]"},
		"wide conditional":    {`class T { void f(char c) {} void f(int n) {} void m(boolean b) { int n = 0; f(b ? 'a' : n); } }`, "virtual T.f[int]"},
		"unknown is open":     {`class T { void f(Object o) {} void f(String s) {} void m(x.Y y) { f(y.z()); } }`, "virtual T.f[]"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := calledIn(t, mustLoad(t, c.source), "m"); !strings.Contains(got, c.want) {
				t.Errorf("no %s among\n%s", c.want, got)
			}
		})
	}
}

// The bundled grammar rejects each of these.
func TestSyntaxThroughJava25(t *testing.T) {
	for name, body := range map[string]string{
		"qualified record pattern": `if (o instanceof T.P(String s, var n)) s.length();`,
		"several patterns":         `switch (o) { case Integer _, Long _ -> "a".length(); default -> {} }`,
		"final in a pattern":       `switch (o) { case final String s when !s.isEmpty() -> s.length(); case null, default -> {} }`,
		"unnamed component":        `if (o instanceof P(String s, _)) s.length();`,
		"annotated varargs":        `F f = (String @A ... all) -> all[0].length();`,
		"escapes in a name":        `String \u0073 = "a"; s.l\uuu0065ngth();`,
		"escaped line end":         `// a comment \u000a "a".length();`,
		"NUL in a comment":         "/* \x00 */ \"a\".length();",
		"text block":               "String s = \"\"\"\n  \\\"\"\" } // \n  \"\"\"; s.length();",
		"local record":             `record R(String s) {} final class L {} enum E { A } new R("a").s().length();`,
		"yield":                    `int n = switch (1) { case 1: case 2: yield "a".length(); default: yield 0; };`,
	} {
		t.Run(name, func(t *testing.T) {
			file := mustLoad(t, "class T { record P(String s, int n) {} void m(Object o) {\n"+body+"\n} }")
			if got := calledIn(t, file, "m"); !strings.Contains(got, "virtual java.lang.String.length[]") {
				t.Errorf("the call is not among\n%s", got)
			}
		})
	}
	t.Run("statements before super", func(t *testing.T) {
		file := mustLoad(t, `class T extends ClassLoader { T(ClassLoader p) { if (p == null) throw new Error(); super(p); } }`)
		if got := calledIn(t, file, model.Constructor); !strings.HasSuffix(got, "ClassLoader.<init>[java.lang.ClassLoader]") &&
			!strings.Contains(got, "ClassLoader.<init>[java.lang.ClassLoader]\n") {
			t.Errorf("the parent is lost:\n%s", got)
		}
	})
	t.Run("compact source file", func(t *testing.T) {
		if got := calledIn(t, mustLoad(t, `void main() { List.of("a").get(0).length(); }`), "main"); !strings.Contains(got, "String.length[]") {
			t.Errorf("the call is not among\n%s", got)
		}
	})
}

func TestConstantsAreFolded(t *testing.T) {
	class := mustLoad(t, `class T {
		static final String A = "a" + B + 'c' + (1 + 2) + true, B = I.NAME, LOOP = LOOP + "", CALL = A.trim();
		static final int N = (0x7fff_ffff + 1) >>> 28 | 010;
		static final String BLOCK = """
			one \
			line\t
			  two""";
		static final int _1 = 7, NAMED = _1, NARROWED = (byte) 0xCA + (char) -1 + (int) 0x1_0000_0001L;
		static final String LETTER = "" + (char) ('a' + 1);
		static final String PLUS = "" + +'a', FITS = "" + (true ? 'a' : 0) + (false ? 'a' : 98) + (true ? 99 : 'a');
		static final String WIDENED = "" + (true ? 'a' : -1) + (true ? 'a' : 0L) + (true ? 'a' : (byte) 0) + (true ? 1 : 2);
		static String changing = "a";
		interface I { String NAME = "\142"; }
	}`).Classes[0]
	for name, want := range map[string]string{
		"A": `"abc3true"`, "N": "8", "BLOCK": `"one line\t\n  two"`, "LOOP": "", "CALL": "", "changing": "",
		"NAMED": "7", "NARROWED": "65482", "LETTER": `"b"`, "PLUS": `"97"`, "FITS": `"abc"`, "WIDENED": `"9797971"`,
	} {
		got := ""
		if constant, ok := class.Field(name).Decl.Constant(); ok {
			got = constant.String()
		}
		if got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

package check

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"

	"cllint/internal/archive"
	"cllint/internal/input"
	"cllint/internal/jvmtest"
	"cllint/internal/lint"
	"cllint/internal/savedas"
	"cllint/internal/ziptest"
	"cllint/rules"
)

func sample(t *testing.T, name string) string {
	text, err := os.ReadFile("../../testdata/samples/" + name + ".java")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func optionsFor(t *testing.T, files map[string][]byte) Options {
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Options{Input: input.Options{Paths: []string{folder}}, Rules: defaultRules(), Java: lint.Releases{Min: 8}}
}

func defaultRules() []*lint.Rule {
	return slices.DeleteFunc(slices.Clone(rules.All), func(rule *lint.Rule) bool { return rule.Off })
}

func mustRun(t *testing.T, options Options) (findings, problems string) {
	t.Helper()
	result, err := Run(options)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
		findings += fmt.Sprintf("%s:%d:%d %s\n", filepath.Base(f.Path), f.Line, f.Column, f.Rule.ID)
	}
	for _, p := range result.Problems {
		problems += fmt.Sprintf("%s: %s\n", filepath.Base(p.Path), p.Cause)
	}
	return findings, problems
}

const greedyFinding = "Greedy.java:17:50 child-first\n"

func TestHowASourceIsSavedChangesNothing(t *testing.T) {
	clean := sample(t, "Greedy")
	// The second byte of 表 in Shift-JIS, and of 乗 in GBK, is a backslash.
	withText := func(text string) string {
		return strings.Replace(clean, "Class<?> loaded", `String s = "`+text+`"; /* `+text+` */ Class<?> loaded`, 1)
	}
	latin1, _ := charmap.ISO8859_1.NewEncoder().Bytes([]byte(withText("café é")))
	gbk, _ := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(withText("类加载器")))
	gbkBackslash, _ := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(withText("乗")))
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().Bytes([]byte(withText("表")))
	forms := map[string][]byte{
		"clean": []byte(clean), "Latin-1": latin1, "GBK": gbk, "GBK as GBK": gbkBackslash, "Shift-JIS as SJIS": shiftJIS,
		"escapes":            []byte(strings.NewReplacer("extends URLClassLoader", `\u0065xtends URLCl\u0061ssL\u006fader`, "loadClass(String", `lo\u0061dClass(String`).Replace(clean)),
		"a mark wins as GBK": savedas.Forms["utf16le"](clean),
	}
	for name, save := range savedas.Forms {
		forms[name] = save(clean)
	}
	for name, data := range forms {
		t.Run(name, func(t *testing.T) {
			options := optionsFor(t, map[string][]byte{"Greedy.java": data})
			if _, encoding, given := strings.Cut(name, " as "); given {
				if err := options.Input.Encoding.UnmarshalText([]byte(encoding)); err != nil {
					t.Fatal(err)
				}
			}
			if findings, problems := mustRun(t, options); findings != greedyFinding || problems != "" {
				t.Errorf("got %s%s", findings, problems)
			}
		})
	}
	for name, data := range map[string][]byte{"Shift-JIS": shiftJIS, "UTF-16 with no mark": savedas.Forms["utf16le"](clean)[2:]} {
		t.Run(name, func(t *testing.T) {
			if _, problems := mustRun(t, optionsFor(t, map[string][]byte{"Greedy.java": data})); !strings.Contains(problems, "--encoding") {
				t.Errorf("the cause is not named: %s", problems)
			}
		})
	}
}

func TestColumnsCountCharactersOfTheTextAsWritten(t *testing.T) {
	text := `class A { void f(ClassLoader l) { /* é😀\u00e9 */	l.getResource("/a"); } }`
	if findings, _ := mustRun(t, optionsFor(t, map[string][]byte{"A.java": []byte(text)})); findings != "A.java:1:50 bad-resource-name\n" {
		t.Errorf("got %s", findings)
	}
}

// zipOf returns an archive with the same content under each name.
func zipOf(t *testing.T, content []byte, names ...string) []byte {
	var members []ziptest.Member
	for _, name := range names {
		members = append(members, ziptest.Deflated(name, content))
	}
	return ziptest.Pack(t, members...)
}

func numbered(count int, format string) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf(format, i)
	}
	return names
}

func TestABadFileIsRefusedAloneByNameAndCause(t *testing.T) {
	good := zipOf(t, []byte(sample(t, "Slash")), "p/Slash.java")
	deep := good
	for range archive.MaxDepth + 1 {
		deep = zipOf(t, deep, "inner.jar")
	}
	bomb := zipOf(t, zipOf(t, zipOf(t, make([]byte, 1<<20), numbered(16, "%d.java")...), numbered(16, "%d.jar")...), numbered(16, "%d.jar")...)
	flipped := bytes.Clone(good)
	flipped[60] ^= 0xff
	const loader = "class Bad extends ClassLoader { protected Class<?> findClass(String n) { "

	for name, c := range map[string]struct {
		data  []byte
		cause string
	}{
		"cut.jar":         {good[:len(good)/2], "cut short"},
		"flipped.jar":     {flipped, "corrupt"},
		"deep.jar":        {deep, "nested more than 8 deep"},
		"bomb.jar":        {bomb, "bomb.jar: the archive inflates"},
		"large-entry.jar": {zipOf(t, make([]byte, input.MaxFileSize+1), "A.class"), "A.class: the file is over the limit"},
		"Large.java":      {bytes.Repeat([]byte(" "), input.MaxFileSize+1), "over the limit"},
		"Text.class":      {[]byte("version https://git-lfs"), "not a class file"},
		"Cut.class":       {[]byte("\xca\xfe\xba\xbe\x00\x00\x00\x34\x00\x09\x01"), "cut short"},
		"Cycle.java":      {[]byte("class Cycle extends OtherClassLoader {} class OtherClassLoader extends Cycle {}"), "form a cycle"},
		"Nested.java":     {[]byte(loader + "return " + strings.Repeat("(", 100_000) + "null" + strings.Repeat(")", 100_000) + "; } }"), "nested more than"},
		"Comments.java":   {[]byte(loader + strings.Repeat("/* ", 35_000)), "a comment is not closed"},
		"Syntax.java":     {[]byte(loader + "return = ; } }"), "findClass(String) of Bad was not analysed: syntax error"},
	} {
		t.Run(name, func(t *testing.T) {
			findings, problems := mustRun(t, optionsFor(t, map[string][]byte{name: c.data, "Greedy.java": []byte(sample(t, "Greedy"))}))
			if !strings.Contains(findings, greedyFinding) || !strings.Contains(problems, c.cause) || strings.Count(problems, "\n") > 2 {
				t.Errorf("got %s%.500s", findings, problems)
			}
		})
	}
}

func TestAPanicInOneRuleIsContained(t *testing.T) {
	options := optionsFor(t, map[string][]byte{"Greedy.java": []byte(sample(t, "Greedy"))})
	options.Rules = append(options.Rules, &lint.Rule{ID: "faulty", Check: func(*lint.Pass) { panic("on purpose") }})
	if findings, problems := mustRun(t, options); findings != greedyFinding || !strings.Contains(problems, "faulty did not finish: internal error: on purpose") {
		t.Errorf("got %s%s", findings, problems)
	}
}

func warningsIn(t *testing.T, path string) (warnings []string, result *Result) {
	result, err := Run(Options{Input: input.Options{Paths: []string{path}}, Rules: defaultRules(), Java: lint.Releases{Min: 8}})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
		if f.Level > lint.Note {
			warnings = append(warnings, f.ClassName()+" "+f.Rule.ID)
		}
	}
	slices.Sort(warnings)
	return slices.Compact(warnings), result
}

func TestClassesOfOtherLanguages(t *testing.T) {
	warnings, result := warningsIn(t, "../../testdata/compilers/classes")
	if want := []string{"kt.Greedy child-first", "sc.Greedy child-first"}; !slices.Equal(warnings, want) {
		t.Errorf("got %q, want %q", warnings, want)
	}
	if len(result.Problems) == 0 || slices.ContainsFunc(result.Problems, func(p Problem) bool { return !strings.Contains(p.Cause, "dynamic Groovy") }) {
		t.Errorf("only Groovy should go unanalysed, and that should be said: %v", result.Problems)
	}
}

func TestClassesOfTheEclipseCompiler(t *testing.T) {
	jvmtest.Require(t)
	if _, err := exec.LookPath("ecj"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs ecj, the Eclipse compiler")
	}
	const sources = "../../testdata/compilers/eclipse"
	want, _ := warningsIn(t, sources)
	if len(want) != 2 {
		t.Fatalf("the sources give %q", want)
	}
	for _, release := range []string{"-1.4", "-8", "-17"} { // the first has jsr
		classes := t.TempDir()
		if out, err := exec.Command("ecj", release, "-nowarn", "-proc:none", "-d", classes, sources).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		if got, result := warningsIn(t, classes); !slices.Equal(got, want) || len(result.Problems) > 0 {
			t.Errorf("%s gives %q and %v, want %q", release, got, result.Problems, want)
		}
	}
}

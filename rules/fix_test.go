package rules_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/fix"
	"cllint/internal/input"
	"cllint/internal/jvmtest"
	"cllint/internal/lint"
	"cllint/internal/loadergen"
	"cllint/rules"
)

var updateFixes = flag.Bool("update-fixes", false, "rewrite what the files in testdata/fixes are fixed to")

func fixOptions(dir string, selected []*lint.Rule) check.Options {
	return check.Options{Input: input.Options{Paths: []string{dir}}, Rules: selected, Java: lint.Releases{Min: 8}, Tests: true}
}

// fixFiles fixes the sources in place.
func fixFiles(t *testing.T, options check.Options, unsafe bool) *fix.Outcome {
	t.Helper()
	outcome, err := fix.Run(options, unsafe)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range outcome.Remaining.Problems {
		t.Errorf("%s:%d: %s", problem.Path, problem.Line, problem.Cause)
	}
	for _, change := range outcome.Changes {
		writeText(t, change.Path, string(change.New))
	}
	return outcome
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func rulesWhere(matches func(*lint.Rule) bool) []*lint.Rule {
	return slices.DeleteFunc(slices.Clone(rules.All), func(rule *lint.Rule) bool { return !matches(rule) })
}

func isFixable(rule *lint.Rule) bool { return rule.Fixable }

// In testdata/fixes/RULE-ID, Name.java is fixed to Name.safe, or with unsafe fixes to Name.unsafe. With neither beside
// it, it has findings that get no fix. A comment "// java 9" sets the oldest release. Each is also tried with tabs and CRLF.
func TestFixesGiveGoldenFiles(t *testing.T) {
	withTabs := strings.NewReplacer("    ", "\t", "\n", "\r\n").Replace
	var jobs []jvmtest.Job
	for _, rule := range rulesWhere(isFixable) {
		paths, _ := filepath.Glob("../testdata/fixes/" + rule.ID + "/*.java")
		if len(paths) == 0 {
			t.Errorf("%s has no golden file", rule.ID)
		}
		for _, path := range paths {
			source, base := readText(t, path), strings.TrimSuffix(path, "java")
			fixed, grade := fixText(t, rule, filepath.Base(path), source)
			if *updateFixes && grade != "" {
				writeText(t, base+grade, fixed)
			}
			for _, kind := range []string{"safe", "unsafe"} {
				if want, err := os.ReadFile(base + kind); (err == nil) != (kind == grade) || err == nil && string(want) != fixed {
					t.Errorf("%s: the fix (%q) does not agree with the .%s file:\n%s", path, grade, kind, fixed)
				}
			}
			if got, _ := fixText(t, rule, filepath.Base(path), withTabs(source)); got != withTabs(fixed) {
				t.Errorf("%s: with tabs and CRLF it is fixed to\n%q", path, got)
			}
			saved := filepath.Join(t.TempDir(), filepath.Base(path))
			writeText(t, saved, fixed)
			jobs = append(jobs, jvmtest.Job{Sources: []string{saved}, Out: filepath.Dir(saved)})
		}
	}
	jvmtest.MustCompile(t, jobs...)
}

// fixText returns what one rule's fixes make of a source, and whether they were "safe" or "unsafe", if there were any.
func fixText(t *testing.T, rule *lint.Rule, name, source string) (fixed, grade string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	writeText(t, path, source)
	options := fixOptions(filepath.Dir(path), []*lint.Rule{rule})
	if release := submatches(`// java (\d+)`, source); release != nil {
		options.Java.Min, _ = strconv.Atoi(release[0])
	}
	safe, unsafe := fixFiles(t, options, false), fixFiles(t, options, true)
	switch {
	case safe.Applied > 0 && unsafe.Applied > 0:
		t.Errorf("%s of %s mixes safe and unsafe fixes", name, rule.ID)
	case safe.Applied > 0:
		grade = "safe"
	case unsafe.Applied > 0:
		grade = "unsafe"
	}
	if left := len(unsafe.Remaining.Findings); (left == 0) != (grade != "") {
		t.Errorf("%s of %s is left with %d findings after %d fixes", name, rule.ID, left, safe.Applied+unsafe.Applied)
	}
	return readText(t, path), grade
}

func TestFixesMendFixtures(t *testing.T) {
	defaults := rulesWhere(func(rule *lint.Rule) bool { return !rule.Off })
	var jobs []jvmtest.Job
	var changed []*fixture
	needsNine := map[*fixture]bool{}
	for _, f := range readFixtures(t) {
		dir := t.TempDir()
		if filepath.Ext(f.path) == ".java" {
			dir = isolated(t, f.path)
		} else if err := os.CopyFS(dir, os.DirFS(f.path)); err != nil {
			t.Fatal(err)
		}
		options := fixOptions(dir, defaults)
		options.Fixes = true
		before, err := check.Run(options)
		if err != nil {
			t.Fatal(err)
		}
		var titles string
		for _, finding := range before.Findings {
			for _, offered := range finding.Fixes {
				titles += offered.Title
			}
		}
		if needsNine[f] = strings.Contains(titles, "needs Java 9"); titles == "" {
			continue
		}
		for _, now := range fixFiles(t, options, false).Remaining.Findings {
			if now.Level > lint.Note && !slices.ContainsFunc(before.Findings, func(old check.Finding) bool {
				return old.Rule == now.Rule && old.ClassName() == now.ClassName() && old.Level >= now.Level
			}) {
				t.Errorf("%s: safe fixes bring %s[%s]: %s", f.name, now.Level, now.Rule.ID, now.Message)
			}
		}
		for _, left := range fixFiles(t, options, true).Remaining.Findings {
			if len(left.Fixes) > 0 {
				t.Errorf("%s: a second run would fix %s again", f.name, left.Rule.ID)
			}
		}
		changed = append(changed, f)
		jobs = append(jobs, jvmtest.Job{Sources: javaSourcesUnder(t, dir), Out: t.TempDir(), Flags: []string{"--release", "8"}})
	}
	// What does not compile for Java 8 must compile for this JDK, and must have needed it before or have a fix that says so.
	var retries []jvmtest.Job
	var newer []*fixture
	for i, err := range jvmtest.Compile(t, jobs) {
		if err != nil {
			newer = append(newer, changed[i])
			retries = append(retries,
				jvmtest.Job{Sources: jobs[i].Sources, Out: t.TempDir()},
				jvmtest.Job{Sources: changed[i].sources, Out: t.TempDir(), Flags: jobs[i].Flags})
		}
	}
	errs := jvmtest.Compile(t, retries)
	for i, f := range newer {
		if errs[2*i] != nil {
			t.Errorf("%s no longer compiles: %v", f.name, errs[2*i])
		} else if errs[2*i+1] == nil && !needsNine[f] {
			t.Errorf("%s no longer compiles for Java 8", f.name)
		}
	}
	t.Logf("%d fixtures were changed", len(changed))
}

func TestFixesSatisfyWitnesses(t *testing.T) {
	var trials []trial
	for _, rule := range rulesWhere(isFixable) {
		path := saveExample(t, rule.Page().Example(lint.FailingHeading))
		fixFiles(t, fixOptions(filepath.Dir(path), []*lint.Rule{rule}), true)
		trials = append(trials, trial{rule.ID, readText(t, path)})
	}
	for i, failure := range runWitnesses(t, trials) {
		if failure != nil && !errors.Is(failure, errNoWitness) {
			t.Errorf("%s: the fixed example fails: %.2000s\n%s", trials[i].rule, failure, trials[i].example)
		}
	}
}

// A fault that the JVM shows after fixing must still be reported, and must not be one that it was seen not to have.
func TestFixesMendGeneratedLoaders(t *testing.T) {
	dir, loaders := generateLoaders(t)
	before, _ := loadergen.Observe(t, "../testdata/jvm", dir, loaders)
	fixFiles(t, fixOptions(dir, rules.All), true)
	after, _ := loadergen.Observe(t, "../testdata/jvm", dir, loaders)
	verdicts := verdictsByPackage(t, dir)
	for _, rule := range rules.All {
		faulty, mended := 0, 0
		for i, loader := range loaders {
			had, seen := before[i].Rules[rule.ID]
			seen = seen && (rule.ID != "wrong-lock" || !before[i].Rules["unlocked-define"]) // which stands in for it
			has, visible := after[i].Rules[rule.ID]
			if had && rule.Fixable {
				if faulty++; visible && !has {
					mended++
				}
			}
			if _, reported := verdicts[loader.Package].levels[rule.ID]; has && !reported && rule.Fixable {
				t.Errorf("%s: the JVM shows %s, which is not reported after fixing", loader.Package, rule.ID)
			} else if has && seen && !had {
				t.Errorf("%s: fixing brings %s", loader.Package, rule.ID)
			}
		}
		if faulty > 0 {
			t.Logf("%s: %d of %d mended", rule.ID, mended, faulty)
		}
	}
}

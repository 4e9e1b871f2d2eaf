package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/jvmtest"
	"cllint/internal/lint"
	"cllint/model"
	"cllint/rules"
)

// A fixture is a small program whose comments say what must be found in it. docs/adding-a-rule.md has the notation.
type fixture struct {
	name, path string
	sources    []string
	wants      []expectation
	verdicts   []expectation
	judged     map[string]bool
	clean      bool
}

// An expectation is a finding, or with a value one of a loader's verdicts.
type expectation struct {
	file            string
	line            int
	rule, level, in string
	value           string
}

var (
	wantComment   = regexp.MustCompile(`//\s*want (.*)$`)
	wantItem      = regexp.MustCompile(`([a-z-]+)(?::(\w+)|=([a-z-]+))?(?:\s+"((?:[^"\\]|\\.)*)")?`)
	silentComment = regexp.MustCompile(`//\s*silent ([a-z, -]+)`)
	cleanComment  = regexp.MustCompile(`^\s*//\s*clean\s*$`)
)

func readFixtures(t *testing.T) []*fixture {
	paths, err := filepath.Glob("../testdata/rules/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	var fixtures []*fixture
	for _, path := range paths {
		rule := filepath.Base(filepath.Dir(path))
		f := &fixture{name: rule + "/" + filepath.Base(path), path: path, judged: map[string]bool{rule: true}, clean: rule == "clean"}
		err := filepath.WalkDir(path, func(source string, _ os.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(source, ".java") {
				f.read(t, source)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

func (f *fixture) read(t *testing.T, source string) {
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	f.sources = append(f.sources, source)
	for i, line := range strings.Split(string(text), "\n") {
		f.clean = f.clean || cleanComment.MatchString(line)
		if silent := silentComment.FindStringSubmatch(line); silent != nil {
			for rule := range strings.SplitSeq(silent[1], ",") {
				f.judged[strings.TrimSpace(rule)] = true
			}
		}
		comment := wantComment.FindStringSubmatch(line)
		if comment == nil {
			continue
		}
		for _, item := range wantItem.FindAllStringSubmatch(comment[1], -1) {
			want := expectation{filepath.Base(source), i + 1, item[1], item[2], strings.ReplaceAll(item[4], `\"`, `"`), item[3]}
			if want.value != "" {
				f.verdicts = append(f.verdicts, want)
			} else {
				f.wants, f.judged[want.rule] = append(f.wants, want), true
			}
		}
	}
}

func TestFixtures(t *testing.T) {
	// Compiling is slow, so a first pass learns which fixtures -run selects, and all those are compiled in one JVM.
	var selected []*fixture
	for _, f := range readFixtures(t) {
		t.Run(f.name, func(t *testing.T) {
			selected = append(selected, f)
			f.checkSource(t)
		})
	}
	if len(selected) == 0 {
		return
	}
	var jobs []jvmtest.Job
	out := t.TempDir()
	for i, f := range selected {
		jobs = append(jobs,
			jvmtest.Job{Sources: f.sources, Out: fmt.Sprintf("%s/%d/java8", out, i), Flags: []string{"--release", "8", "-g"}},
			jvmtest.Job{Sources: f.sources, Out: fmt.Sprintf("%s/%d/java17", out, i), Flags: []string{"--release", "17", "-g:none"}})
	}
	errs := jvmtest.Compile(t, jobs)
	for i, f := range selected {
		if err := errs[2*i+1]; err != nil {
			t.Errorf("%s does not compile: %v", f.name, err)
			continue
		}
		if errs[2*i] == nil {
			f.checkClasses(t, jobs[2*i].Out)
		}
		f.checkClasses(t, jobs[2*i+1].Out)
	}
}

// findingsIn checks a path with every rule, and makes sure that the word filter changes nothing.
func (f *fixture) findingsIn(t *testing.T, path string) []check.Finding {
	var described [2][]string
	var result *check.Result
	for i, exhaustive := range []bool{true, false} {
		var err error
		// The folder of a one-file fixture holds other programs, which are not its surroundings.
		options := input.Options{Paths: []string{isolated(t, path)}, Exhaustive: exhaustive}
		if result, err = check.Run(check.Options{Input: options, Rules: rules.All, Java: lint.Releases{Min: 8}, Tests: true}); err != nil {
			t.Fatal(err)
		}
		for _, problem := range result.Problems {
			t.Errorf("%s: %s:%d: %s", f.name, problem.Path, problem.Line, problem.Cause)
		}
		for _, finding := range result.Findings {
			described[i] = append(described[i], fmt.Sprint(filepath.Base(finding.Path), finding.Line, finding.Rule.ID, finding.Level, finding.Message))
		}
	}
	if !slices.Equal(described[0], described[1]) {
		t.Errorf("%s: the filter changes the findings in %s\nwithout: %q\nwith: %q", f.name, path, described[0], described[1])
	}
	return slices.DeleteFunc(result.Findings, func(finding check.Finding) bool {
		return !f.judged[finding.Rule.ID] && (!f.clean || finding.Level == lint.Note || finding.Rule.Off)
	})
}

func isolated(t *testing.T, path string) string {
	if !strings.HasSuffix(path, ".java") {
		return path
	}
	text, err := os.ReadFile(path)
	folder := t.TempDir()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, filepath.Base(path)), text, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func loadersIn(t *testing.T, path string) []check.Loader {
	inventory, err := check.List(input.Options{Paths: []string{isolated(t, path)}})
	if err != nil {
		t.Fatal(err)
	}
	return inventory.Listed
}

func (f *fixture) checkSource(t *testing.T) {
	findings := f.findingsIn(t, f.path)
	for _, want := range f.wants {
		i := slices.IndexFunc(findings, func(got check.Finding) bool {
			return filepath.Base(got.Path) == want.file && got.Line == want.line && got.Rule.ID == want.rule &&
				(want.level == "" || got.Level.String() == want.level) && strings.Contains(got.Message, want.in)
		})
		if i < 0 {
			t.Errorf("%s:%d: no %s %s %q", want.file, want.line, want.rule, want.level, want.in)
		} else {
			findings = slices.Delete(findings, i, i+1)
		}
	}
	for _, got := range findings {
		t.Errorf("%s:%d: unwanted %s[%s]: %s", filepath.Base(got.Path), got.Line, got.Level, got.Rule.ID, got.Message)
	}
	loaders := loadersIn(t, f.path)
	for _, want := range f.verdicts {
		if !slices.ContainsFunc(loaders, func(got check.Loader) bool {
			return filepath.Base(got.Path) == want.file && got.Line == want.line &&
				(want.rule == "order" && got.Order == want.value || want.rule == "parallel" && got.Parallel == want.value)
		}) {
			t.Errorf("%s:%d: no loader with %s=%s among %q", want.file, want.line, want.rule, want.value, verdictsOf(loaders))
		}
	}
}

func verdictsOf(loaders []check.Loader) []string {
	var verdicts []string
	for _, loader := range loaders {
		verdicts = append(verdicts, loader.Name+" "+loader.Order+" "+loader.Parallel)
	}
	return verdicts
}

// checkClasses wants from the classes what the source gave, member by member, since lines may be stripped.
func (f *fixture) checkClasses(t *testing.T, classes string) {
	byMember := func(findings []check.Finding) []string {
		var keys []string
		for _, finding := range findings {
			member := finding.ClassName()
			if finding.Method != nil && finding.Method.Name != model.Constructor {
				member += "." + finding.Method.Name
			}
			keys = append(keys, fmt.Sprintf("%s %s[%s]", member, finding.Level, finding.Rule.ID))
		}
		slices.Sort(keys)
		return slices.Compact(keys)
	}
	form := filepath.Base(classes)
	if want, got := byMember(f.findingsIn(t, f.path)), byMember(f.findingsIn(t, classes)); !slices.Equal(want, got) {
		t.Errorf("%s: source gives %q, but %s gives %q", f.name, want, form, got)
	}
	if want, got := verdictsOf(loadersIn(t, f.path)), verdictsOf(loadersIn(t, classes)); !slices.Equal(want, got) {
		t.Errorf("%s: source has the loaders %q, but %s has %q", f.name, want, form, got)
	}
}

func TestEveryRuleHasFixturesOnBothSides(t *testing.T) {
	reported, silent := map[string]bool{}, map[string]bool{}
	for _, f := range readFixtures(t) {
		for rule := range f.judged {
			wanted := slices.ContainsFunc(f.wants, func(want expectation) bool { return want.rule == rule })
			reported[rule], silent[rule] = reported[rule] || wanted, silent[rule] || !wanted
		}
	}
	for _, rule := range rules.All {
		if !reported[rule.ID] || !silent[rule.ID] {
			t.Errorf("%s needs a fixture that it reports and one that it leaves alone", rule.ID)
		}
	}
}

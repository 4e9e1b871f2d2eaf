package loadergen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cllint/internal/jvmtest"
)

// Write saves each loader as dir/PACKAGE/Loader.java.
func Write(t testing.TB, dir string, loaders []Loader) {
	t.Helper()
	for _, loader := range loaders {
		if err := os.MkdirAll(filepath.Join(dir, loader.Package), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(loader.Path(dir), []byte(loader.Source), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Path returns where [Write] saves the loader.
func (l Loader) Path(dir string) string { return filepath.Join(dir, l.Package, "Loader.java") }

// A Truth is what a loader was seen to do, in cllint's terms.
type Truth struct {
	// Order is empty if a fault hides it.
	Order    string
	Parallel string
	// Rules says for each rule whether its fault was seen. A rule is absent if another fault keeps its own from
	// being seen: a loader that can define nothing, say, cannot be seen to define a class twice.
	Rules map[string]bool
}

// Observe compiles the loaders as they now stand under dir, and runs them all in one JVM. It returns their truths
// and the folder of their classes. The oracle's own Java is in support, the project's testdata/jvm.
func Observe(t testing.TB, support, dir string, loaders []Loader) (truths []Truth, classes string) {
	t.Helper()
	oracle, classes := t.TempDir(), t.TempDir()
	sourcePath := filepath.Join(support, "oracle") + string(os.PathListSeparator) + filepath.Join(support, "host")
	jobs := []jvmtest.Job{
		{Sources: []string{filepath.Join(support, "oracle", "Oracle.java")}, Out: oracle, Flags: []string{"-sourcepath", sourcePath}},
	}
	var input strings.Builder
	for batch := range slices.Chunk(loaders, 100) {
		job := jvmtest.Job{Out: classes, Flags: []string{"-parameters"}}
		for _, loader := range batch {
			job.Sources = append(job.Sources, loader.Path(dir))
			input.WriteString(loader.Package + "\n")
		}
		jobs = append(jobs, job)
	}
	jvmtest.MustCompile(t, jobs...)

	output, err := jvmtest.Java(t, input.String(), "--add-opens", "java.base/java.lang=ALL-UNNAMED",
		"-cp", oracle+string(os.PathListSeparator)+classes, "Oracle")
	for line := range strings.Lines(output) {
		truths = append(truths, interpret(strings.Fields(line)))
	}
	if err != nil || len(truths) != len(loaders) {
		t.Fatalf("the oracle ran %d of %d loaders: %v", len(truths), len(loaders), err)
	}
	return truths, classes
}

// neverWritten lists the rules about loading whose faults the generator has no way to write.
var neverWritten = []string{"context-loader-cycle", "ignored-parent", "null-parent", "define-in-compute"}

// interpret applies the rules' definitions to the facts that the oracle saw, which Fact.java describes.
func interpret(facts []string) Truth {
	saw := func(fact string) bool { return slices.Contains(facts, fact) }
	registered, ineffective := saw("REGISTERED"), saw("REGISTERS_IN_VAIN")
	truth := Truth{Parallel: "no", Rules: map[string]bool{"ineffective-registration": ineffective}}
	for _, rule := range neverWritten {
		truth.Rules[rule] = false
	}
	if registered {
		truth.Parallel = "yes"
	}
	rules := truth.Rules
	if !ineffective {
		rules["not-parallel-capable"] = !registered
	}
	rules["recursive-load"] = saw("OVERFLOWS") || saw("OVERFLOWS_ON_DAMAGE")
	if saw("OVERFLOWS") {
		return truth
	}
	rules["missing-findclass"] = saw("HAS_BYTES") && !saw("FINDS_FOR_MODULE")
	if saw("HAS_BYTES") && !saw("READS") {
		return truth
	}

	broken := saw("READS") && saw("LACKS_OBJECT")
	truth.Order = orderOf(saw)
	rules["broken-delegation"] = broken
	rules["child-first"] = !broken && truth.Order == "child-first"
	rules["selective-child-first"] = !broken && truth.Order == "selective"
	rules["one-arg-loadclass"] = saw("DIFFERS_FOR_CHILD")
	rules["null-class"] = saw("MISSES_WITH_NULL")
	rules["unchecked-miss"] = saw("MISSES_UNCHECKED")
	if broken {
		return truth
	}

	unchecked, unlocked := saw("DEFINES_TWICE"), saw("DEFINES_TWICE_IN_RACE")
	rules["missing-loaded-check"] = unchecked
	rules["unlocked-define"] = unlocked && !unchecked
	if ineffective {
		return truth // its instances may differ in their locks
	}
	if !unchecked {
		rules["wrong-lock"] = !unlocked && (registered && saw("HOLDS_MONITOR") || !registered && saw("LOCKS_BEFORE_MONITOR"))
	}
	rules["unsafe-shared-state"] = registered && saw("WRITES_AT_ONCE")
	rules["racy-define-package"] = registered && saw("DEFINES_PACKAGE_TWICE")
	return truth
}

func orderOf(saw func(fact string) bool) string {
	switch {
	case !saw("READS"):
		return "forwarding"
	case !saw("DELEGATES"):
		return "none"
	case saw("READS_FIRST_ALWAYS"):
		return "child-first"
	case saw("READS_FIRST"):
		return "selective"
	}
	return "parent-first"
}

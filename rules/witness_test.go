package rules_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"cllint/internal/jvmtest"
	"cllint/internal/lint"
)

// A witness is a Java program that uses the example on a rule's page as an application would. With the failing
// example it must fail as the page says, and with the mended one it must succeed. The witness for child-first is
// testdata/witnesses/ChildFirst.java, and what witnesses share is in testdata/jvm.

// unwitnessed lists the rules whose fault has no effect on a current JVM. Their examples are only compiled.
var unwitnessed = []string{"ignored-resolve", "permissions-without-super"}

func TestWitnesses(t *testing.T) {
	pages := readPages(t)
	// Running JVMs is slow, so a first pass learns which rules -run selects.
	var selected []string
	for _, id := range sortedIDs(pages) {
		t.Run(id, func(*testing.T) { selected = append(selected, id) })
	}
	var trials []trial
	for _, id := range selected {
		trials = append(trials,
			trial{id, pages[id].Example(lint.FailingHeading)}, trial{id, pages[id].Example(lint.MendedHeading)})
	}
	failures := runWitnesses(t, trials)
	for i, id := range selected {
		t.Run(id+"/jvm", func(t *testing.T) {
			failing, mended := failures[2*i], failures[2*i+1]
			if errors.Is(failing, errNoWitness) {
				t.Skip(failing)
			}
			if mended != nil {
				t.Errorf("the mended example fails: %.2000s", mended)
			}
			if failing == nil {
				t.Error("the failing example works")
			} else if !describes(pages[id].Section(lint.WhyHeading), failing.Error()) {
				t.Errorf("the page does not quote how the failing example fails: %.2000s", failing)
			}
		})
	}
}

// describes reports whether the text of a page quotes a failure. An exception must match the page's block of
// text, in which … stands for anything. Where a fault throws nothing, the witness says in words what it saw, and
// the page must use those words.
func describes(text, failure string) bool {
	if seen := submatches(`java\.lang\.AssertionError: ([^\r\n]*)`, failure); seen != nil {
		return strings.Contains(prose(text), seen[0])
	}
	quotes := submatches("```text\n(.+)\n```", text)
	return len(quotes) == 1 &&
		regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(quotes[0]), "…", ".*")).MatchString(failure)
}

// A trial hands one version of a page's example to the rule's witness.
type trial struct{ rule, example string }

var errNoWitness = errors.New("the rule has no witness that runs on this system")

// runWitnesses runs each trial in a JVM of its own. For each it returns nil if the witness succeeded, errNoWitness,
// or what the witness died of.
func runWitnesses(t *testing.T, trials []trial) []error {
	t.Helper()
	host, plugins := t.TempDir(), t.TempDir()
	jvmtest.MustCompile(t,
		jvmtest.Job{Sources: javaSourcesUnder(t, "../testdata/jvm/host"), Out: host},
		jvmtest.Job{Sources: javaSourcesUnder(t, "../testdata/jvm/plugin"), Out: plugins,
			Flags: []string{"-sourcepath", "../testdata/jvm/host", "-implicit:none"}})
	jobs := make([]jvmtest.Job, len(trials))
	for i, trial := range trials {
		jobs[i] = jvmtest.Job{
			Sources: []string{saveExample(t, onLoopback(t, trial.example))}, Out: t.TempDir(), Flags: []string{"-cp", host},
		}
		if !slices.Contains(unwitnessed, trial.rule) {
			jobs[i].Sources = append(jobs[i].Sources, "../testdata/witnesses/"+witnessClass(trial.rule)+".java")
		}
	}
	jvmtest.MustCompile(t, jobs...)

	resources, scratch := packJar(t, "../testdata/jvm/resources"), t.TempDir()
	failures := make([]error, len(trials))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, trial := range trials {
		if slices.Contains(unwitnessed, trial.rule) || trial.rule == "unclosed-loader" && runtime.GOOS != "linux" {
			failures[i] = errNoWitness
			continue
		}
		classPath := strings.Join([]string{jobs[i].Out, host, resources}, string(os.PathListSeparator))
		group.Go(func() error {
			_, failures[i] = jvmtest.Java(t, "",
				"-cp", classPath, "-Dplugins="+plugins, "-Djava.io.tmpdir="+scratch, witnessClass(trial.rule))
			return nil
		})
	}
	group.Wait()
	return failures
}

func witnessClass(rule string) string {
	var name strings.Builder
	for word := range strings.SplitSeq(rule, "-") {
		name.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return name.String()
}

// onLoopback points an example's URL at the server that its witness starts, so that no test reaches the network.
func onLoopback(t *testing.T, example string) string {
	t.Helper()
	const named, own = `://plugins.example.com`, `://" + Witness.server + "`
	if strings.Count(example, "://") != strings.Count(example, named) {
		t.Fatalf("an example may name no host but plugins.example.com:\n%s", example)
	}
	return strings.ReplaceAll(example, named, own)
}

func javaSourcesUnder(t *testing.T, dir string) []string {
	t.Helper()
	var paths []string
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".java") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// packJar packs a folder into a jar of the same name, and returns its path.
func packJar(t *testing.T, dir string) string {
	t.Helper()
	var packed bytes.Buffer
	jar, path := zip.NewWriter(&packed), filepath.Join(t.TempDir(), filepath.Base(dir)+".jar")
	if err := errors.Join(jar.AddFS(os.DirFS(dir)), jar.Close(), os.WriteFile(path, packed.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

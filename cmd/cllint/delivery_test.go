package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// A workspace is a folder that commands are run in.
type workspace struct {
	*testing.T
	dir string
	env []string
}

func newWorkspace(t *testing.T, tools ...string) *workspace {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
			t.Skip("needs", tool)
		}
	}
	t.Parallel()
	return &workspace{t, t.TempDir(), []string{
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}
}

func (w *workspace) try(name string, args ...string) (output string, ok bool) {
	command := exec.Command(name, args...)
	command.Dir, command.Env = w.dir, append(os.Environ(), w.env...)
	out, err := command.CombinedOutput()
	return string(out), err == nil
}

func (w *workspace) run(name string, args ...string) string {
	w.Helper()
	output, ok := w.try(name, args...)
	if !ok {
		w.Fatalf("%s %q failed:\n%s", name, args, output)
	}
	return output
}

func (w *workspace) write(name, text string) {
	if err := os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o644); err != nil {
		w.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func (w *workspace) addSample(name string) {
	w.write(name+".java", read(w.T, root, "testdata/samples", name+".java"))
}

type compositeAction struct {
	Inputs map[string]struct{ Default string }
	Runs   struct {
		Steps []struct {
			ID, Name, If, Uses, Run string
			Env                     map[string]string
		}
	}
}

// runAction does what a runner would with action.yml, but only notes the steps that use other actions.
func (w *workspace) runAction(inputs map[string]string) (log, summary string, passed bool) {
	var action compositeAction
	if err := yaml.Unmarshal([]byte(read(w.T, root, "action.yml")), &action); err != nil {
		w.Fatal(err)
	}
	context := map[string]string{"''": "", "'true'": "true"}
	for name, input := range action.Inputs {
		context["inputs."+name] = input.Default
	}
	for name, value := range inputs {
		context["inputs."+name] = value
	}
	temp := w.TempDir()
	outputs, summaryFile := filepath.Join(temp, "outputs"), filepath.Join(temp, "summary")
	base := append(w.env, "RUNNER_TEMP="+temp, "GITHUB_ACTION_PATH="+root, "GITHUB_OUTPUT="+outputs, "GITHUB_STEP_SUMMARY="+summaryFile)
	for _, step := range action.Runs.Steps {
		runs := true
		for _, test := range regexp.MustCompile(`(\S+) ([=!])= (\S+)`).FindAllStringSubmatch(step.If, -1) {
			runs = runs && (context[test[1]] == context[test[3]]) == (test[2] == "=")
		}
		if !runs {
			continue
		}
		if log += "step: " + step.Name + "\n"; step.Uses != "" {
			continue
		}
		w.env = base
		for name, expression := range step.Env {
			value := ""
			for alternative := range strings.SplitSeq(strings.Trim(expression, "${} "), " || ") {
				if value == "" {
					value = context[alternative]
				}
			}
			w.env = append(w.env, name+"="+value)
		}
		w.run("bash", "-c", `: >"$GITHUB_OUTPUT" >>"$GITHUB_STEP_SUMMARY"`)
		output, ok := w.try("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		if log, passed = log+output, ok; !ok {
			break
		}
		for line := range strings.Lines(read(w.T, outputs)) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			context["steps."+step.ID+".outputs."+name] = value
		}
	}
	return log, read(w.T, summaryFile), passed
}

func TestTheActionAnnotatesUploadsAndThenFails(t *testing.T) {
	w := newWorkspace(t, "bash")
	w.addSample("Greedy")
	log, summary, passed := w.runAction(nil)
	inOrder := `(?s)step: Build.*\n::warning file=Greedy.java,line=17,.*\n::stop-commands::(\w{32})\n.*findClass.*\n::\w{32}::\nstep: Upload.*step: Fail`
	if passed || !regexp.MustCompile(inOrder).MatchString(log) || !strings.Contains(summary, "\n    1 warning in 1 source file") {
		t.Errorf("passed: %v\n%s\n%s", passed, log, summary)
	}
}

func TestTheActionTakesItsInputsAsText(t *testing.T) {
	w := newWorkspace(t, "bash")
	w.addSample("Greedy")
	w.run("mv", "Greedy.java", "$(touch run) *.java")
	log, _, passed := w.runAction(map[string]string{
		"executable": "cllint", "paths": "$(touch run) *.java\n", "args": "--only child-first\n--exclude *", "upload": "false",
	})
	if !passed || strings.Contains(log, "step: Upload") || strings.Contains(log, "step: Build") || strings.Contains(w.run("ls"), "\nrun") {
		t.Errorf("passed: %v\n%s", passed, log)
	}
	if log, _, passed = w.runAction(map[string]string{"executable": "cllint", "paths": "missing"}); passed || strings.Contains(log, "step: Upload") {
		t.Errorf("a run that could not start passed, or was uploaded:\n%s", log)
	}
}

// The hook is installed from a repository that holds the checkout as it is now.
func TestPreCommit(t *testing.T) {
	for _, id := range []string{"cllint", "cllint-system"} {
		t.Run(id, func(t *testing.T) {
			w := newWorkspace(t, "git", "pre-commit")
			hooks := t.TempDir()
			w.run("git", "init", "-q", hooks)
			w.run("git", "-C", root, "--git-dir", hooks+"/.git", "--work-tree", root, "add", "-A")
			w.run("git", "-C", hooks, "commit", "-qm", "hooks")
			// pre-commit gives Go a new GOPATH, which would mean downloading and compiling everything again.
			w.env = append(w.env, "PRE_COMMIT_HOME="+t.TempDir(), "GOMODCACHE="+strings.TrimSpace(w.run("go", "env", "GOMODCACHE")))
			w.run("git", "init", "-q")
			revision := strings.TrimSpace(w.run("git", "-C", hooks, "rev-parse", "HEAD"))
			w.write(".pre-commit-config.yaml", "repos:\n- repo: file://"+hooks+"\n  rev: "+revision+"\n  hooks:\n  - id: "+id+"\n")
			w.run("pre-commit", "install")
			commit := func() (string, bool) {
				w.run("git", "add", "-A")
				return w.try("git", "commit", "-qm", "change")
			}

			w.addSample("Greedy")
			if output, ok := commit(); ok || !strings.Contains(output, "warning[child-first]") {
				t.Fatalf("the faulty loader was not blocked:\n%s", output)
			}
			w.write("Greedy.java", strings.ReplaceAll(read(t, root, "testdata/samples/Polite.java"), "Polite", "Greedy"))
			if output, ok := commit(); !ok || strings.Contains(output, ".java") || strings.Contains(output, "findings") {
				t.Fatalf("the mended loader did not pass in silence:\n%s", output)
			}
			w.addSample("Plain")
			if output, ok := commit(); !ok || !strings.Contains(output, "note[not-parallel-capable]") {
				t.Fatalf("a note was not shown, or blocked the commit:\n%s", output)
			}
		})
	}
}

func TestTheReleaseArchiveWorksAnywhere(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("builds the static Linux archive")
	}
	w := newWorkspace(t, "bash", "tar", "sha256sum")
	w.run(filepath.Join(root, ".ci/package"), ".")
	archive := "cllint-linux-" + runtime.GOARCH + ".tar.gz"
	w.run("sha256sum", "-c", archive+".sha256")
	w.run("tar", "-xzf", archive)
	w.addSample("Greedy")
	if output, ok := w.try("env", "-i", "./cllint"); ok || !strings.Contains(output, "warning[child-first]") {
		t.Errorf("got:\n%s", output)
	}
	if output, dynamic := w.try("ldd", "./cllint"); dynamic {
		t.Errorf("it is not static:\n%s", output)
	}
	if !strings.Contains(read(t, w.dir, "THIRD-PARTY-LICENSES"), "go-tree-sitter") {
		t.Error("the licences are missing")
	}
}

package fix

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/internal/textfile"
	"cllint/model"
)

// replacing returns a rule that offers to replace the first match of a word in each source file.
func replacing(old, replacement string, unsafe bool) *lint.Rule {
	fault := &lint.Fault{Level: lint.Warning}
	return &lint.Rule{ID: "replace-" + old, Faults: []*lint.Fault{fault}, Check: func(pass *lint.Pass) {
		for _, class := range pass.Program.Classes(model.Trigger{}) {
			if at := bytes.Index(class.File.Text, []byte(old)); at >= 0 {
				span := class.File.Span(at, at+len(old))
				fix := analysis.SuggestedFix{TextEdits: []analysis.TextEdit{{Pos: span.Pos, End: span.End, NewText: []byte(replacement)}}}
				if unsafe {
					fix = lint.Unsafe(fix)
				}
				pass.Flag(lint.Finding{Fault: fault, At: span, Fixes: []analysis.SuggestedFix{fix}})
			}
		}
	}}
}

func fixed(t *testing.T, source string, rules ...*lint.Rule) *Outcome {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("A.java", []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	outcome, err := Run(check.Options{Input: input.Options{Paths: []string{"."}}, Rules: rules}, false)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func wantFile(t *testing.T, want string) {
	t.Helper()
	if got, _ := os.ReadFile("A.java"); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOverlappingFixesTakeTurnsAndUnsafeOnesWait(t *testing.T) {
	outcome := fixed(t, "class A { int n = 1 + 2 + 3, m = 7; } // caf\xe9",
		replacing("1 + 2", "(1+2)", false), replacing("+ 3", "+3", false), replacing("2 +", "2 -", false), replacing("7", "8", true))
	if err := Write(outcome.Changes, textfile.Encoding{}); err != nil || outcome.Applied != 2 || len(outcome.Remaining.Findings) != 1 {
		t.Errorf("applied %d and left %d: %v", outcome.Applied, len(outcome.Remaining.Findings), err)
	}
	wantFile(t, "class A { int n = (1+2) +3, m = 7; } // caf\xe9")
}

func TestAFixThatDoesNotParseIsRefused(t *testing.T) {
	outcome := fixed(t, "class A { void f() { g(1); } }", replacing("1", "1 1", false))
	if problems := outcome.Remaining.Problems; len(outcome.Changes) != 0 || len(problems) != 1 || !strings.Contains(problems[0].Cause, "does not parse") {
		t.Errorf("got %v and %v", outcome.Changes, problems)
	}
}

func TestAFileThatChangedMeanwhileIsLeftAlone(t *testing.T) {
	outcome := fixed(t, "class A { int n = 1; }", replacing("1", "2", false))
	if err := os.WriteFile("A.java", []byte("class A { }"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := Write(outcome.Changes, textfile.Encoding{}); err == nil || !strings.Contains(err.Error(), "changed since it was read") {
		t.Errorf("got %v", err)
	}
	wantFile(t, "class A { }")
}

package report

import (
	"bufio"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/input"
)

const hostile = "\x1b[2J\u009b\u202e\"]><b>##[error]\r\n::error::%0A"

func written[T any](t *testing.T, format Format[T], report T) string {
	var text strings.Builder
	w := bufio.NewWriter(&text)
	if err := format.Write(w, report, Options{}); err != nil || w.Flush() != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestNamesAndCodeStayText(t *testing.T) {
	t.Chdir(t.TempDir())
	source := "class A { void f(ClassLoader l) { l.getResource(\"/\\u001b[2J{0}[a](1)\"); /* " + hostile + " */ } }"
	if err := os.WriteFile(filepath.Clean("::"+hostile+".java"), []byte(source), 0o644); err != nil {
		t.Skip("this file system has no such names:", err)
	}
	result, err := check.Run(check.Options{Input: input.Options{Paths: []string{"."}}, Rules: check.Catalogue})
	if err != nil || len(result.Findings) != 1 {
		t.Fatal(result, err)
	}
	for _, format := range ForFindings {
		text := written(t, format, result)
		switch format.Name {
		case "sarif", "json", "gitlab":
			if !json.Valid([]byte(text)) {
				t.Errorf("%s is not JSON: %s", format.Name, text)
			}
		case "checkstyle":
			if err := xml.Unmarshal([]byte(text), new(checkstyleReport)); err != nil {
				t.Error(err)
			}
		}
		commands := strings.Count("\n"+text, "\n::")
		if strings.ContainsAny(text, "\x1b\u009b\u202e\r") || strings.Contains(text, "##[") || (commands == 1) != (format.Name == "github") || commands > 1 {
			t.Errorf("%s lets it through: %q", format.Name, text)
		}
	}

	inventory := &check.Inventory{Listed: []check.Loader{{Name: "p." + hostile, Superclass: "::" + hostile, Location: check.Location{Path: hostile}}}}
	for _, format := range ForLoaders {
		text := written(t, format, inventory)
		isGraph := format.Name == "dot" || format.Name == "mermaid"
		if strings.ContainsAny(text, "\x1b\u009b\u202e\r") || strings.Contains("\n"+text, "\n::") || isGraph && strings.Contains(text, `"]>`) {
			t.Errorf("%s lets it through: %q", format.Name, text)
		}
	}
}

func TestMarksLineUpUnderTabsAndWideCharacters(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("A.java", []byte("class A { void f(ClassLoader l) {\n\t/* 类e\u0301 */ l.getResource(\"/a\");\n} }"), 0o644); err != nil {
		t.Fatal(err)
	}
	result, err := check.Run(check.Options{Input: input.Options{Paths: []string{"."}}, Rules: check.Catalogue})
	if err != nil {
		t.Fatal(err)
	}
	if text, want := written(t, ForFindings[0], result), "\n   | "+strings.Repeat(" ", len("    /* ..e */ "))+strings.Repeat("^", 19)+" "; !strings.Contains(text, want) {
		t.Errorf("no %q in\n%s", want, text)
	}
}

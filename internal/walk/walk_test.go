package walk

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"cllint/internal/work"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

func write(t rapid.TB, path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func filesBelow(t rapid.TB, root string) []string {
	var mu sync.Mutex
	var files []string
	walker := Walker[struct{}]{
		Pool: new(work.Pool[struct{}]), Wants: func(name string) bool { return strings.HasSuffix(name, ".java") },
		Fail: func(path string, err error) { t.Errorf("%s: %v", path, err) },
		Visit: func(_ *struct{}, folder Reader, names []string) {
			mu.Lock()
			defer mu.Unlock()
			for _, name := range names {
				files = append(files, strings.TrimPrefix(folder.Join(name), root+"/"))
			}
		},
	}
	walker.Walk(root)
	slices.Sort(files)
	return files
}

func TestIgnoreFilesMeanWhatTheyDoToGit(t *testing.T) {
	root := t.TempDir()
	git := func(args ...string) string {
		out, err := exec.Command("git", append([]string{"-C", root, "-c", "core.excludesFile="}, args...)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	git("init")
	for _, folder := range []string{"", "a", "b", "a/a", "a/b", "a/b/a", "b/{a}"} {
		write(t, filepath.Join(root, folder, "x.java"), "")
		write(t, filepath.Join(root, folder, "y.java"), "")
	}
	pattern := rapid.StringMatching(`[!#]?/?((a|b|\*|\*\*|\{a\})/){0,2}(a|b|x\.java|\*\.java|[xy]\*|\[!x\]\.java|\?|\*|\*\*)/? ?`)
	rapid.Check(t, func(t *rapid.T) {
		for _, file := range []string{".git/info/exclude", ".gitignore", "a/.gitignore"} {
			write(t, filepath.Join(root, file), strings.Join(rapid.SliceOfN(pattern, 0, 3).Draw(t, file), "\n"))
		}
		want := strings.Fields(git("ls-files", "--others", "--exclude-standard", "*.java"))
		if got := filesBelow(t, root); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestCover(t *testing.T) {
	for _, c := range []struct {
		glob, file string
		want       bool
	}{
		{"generated", "/repo/app/generated/p/A.java", true},
		{"repo", "/repo/app/A.java", false},
		{"app/**", "/repo/app/p/A.java", true},
		{"./app", "/repo/lib/app/A.java", false},
		{"../other", "/other/A.java", true},
		{"*.{jar,war}", "/repo/lib/a.war!/p/A.class", true},
		{"**/a.jar/p/**", "/repo/lib/a.jar!/p/A.class", true},
	} {
		pattern, err := NewPattern("/repo", c.glob)
		if got := (Patterns{pattern}).Cover(c.file); err != nil || got != c.want {
			t.Errorf("%s on %s gives %v, %v", c.glob, c.file, got, err)
		}
	}
}

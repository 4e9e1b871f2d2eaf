package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cllint/internal/input"
	"cllint/internal/report"
	"cllint/internal/ziptest"
)

var benchInput = flag.String("input", "", "a folder or archive for BenchmarkCheck, in place of a made-up repository")

func mustWrite(b *testing.B, path string, data []byte) string {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
		b.Fatal(err)
	}
	return path
}

// runQuietly runs the command with its report thrown away.
func runQuietly(b *testing.B, args ...string) {
	command := newCommand()
	command.SetArgs(append(args, "--quiet", "--output", os.DevNull))
	if err := command.Execute(); err != nil && err != hasFindings {
		b.Fatal(err)
	}
}

// each runs the command in the loop of a benchmark.
func each(b *testing.B, args ...string) {
	for b.Loop() {
		runQuietly(b, args...)
	}
}

// repository makes one of ordinary classes in modules that each have an ignore file, and one loader.
func repository(b *testing.B, files int) (ordinary []string, loader string) {
	b.Chdir(b.TempDir())
	mustWrite(b, ".git/HEAD", nil)
	method := "    /** Adds a price. */\n    long add(List<Long> prices) { return prices.stream().mapToLong(p -> p).sum(); }\n"
	for i := range files {
		module, pkg := fmt.Sprint("module", i/1000), fmt.Sprint("p", i/20)
		if i%1000 == 0 {
			mustWrite(b, module+"/.gitignore", []byte("target/\n*.log\n/out\n**/generated/**\n!keep.log\n"))
		}
		text := fmt.Sprintf("package %s;\nimport java.util.List;\nclass C%d extends C%d {\n%s}\n", pkg, i, i+1, strings.Repeat(method, 40))
		ordinary = append(ordinary, mustWrite(b, fmt.Sprintf("%s/src/main/java/%s/C%d.java", module, pkg, i), []byte(text)))
	}
	greedy, err := os.ReadFile(filepath.Join(root, "testdata/samples/Greedy.java"))
	if err != nil {
		b.Fatal(err)
	}
	return ordinary, mustWrite(b, "module0/src/main/java/p/Greedy.java", greedy)
}

func BenchmarkCheck(b *testing.B) {
	if *benchInput == "" {
		repository(b, 10_000)
	}
	path := cmp.Or(*benchInput, ".")
	b.Run("read only", func(b *testing.B) {
		for b.Loop() {
			if _, err := input.Open(input.Options{Paths: []string{path}}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("loaders", func(b *testing.B) { each(b, "loaders", path) })
	b.Run("default", func(b *testing.B) { each(b, path) })
	b.Run("all rules", func(b *testing.B) { each(b, "--enable", "all", path) })
}

func BenchmarkHook(b *testing.B) {
	ordinary, loader := repository(b, 50_000)
	for _, count := range []int{1, 20, 500} {
		b.Run(fmt.Sprint(count, " files"), func(b *testing.B) { each(b, ordinary[:count:count]...) })
		b.Run(fmt.Sprint(count, " files with a loader"), func(b *testing.B) { each(b, append([]string{loader}, ordinary[1:count]...)...) })
	}
}

// writeFaults writes 25,000 faults that can be fixed.
func writeFaults(b *testing.B) {
	for i := range 2500 {
		var methods strings.Builder
		for j := range 10 {
			fmt.Fprintf(&methods, "    Object m%d(ClassLoader loader) {\n        return loader.getResource(\"/a\");\n    }\n", j)
		}
		mustWrite(b, fmt.Sprintf("p%d/C%d.java", i/50, i), fmt.Appendf(nil, "package p%d;\nclass C%d {\n%s}\n", i/50, i, methods.String()))
	}
}

func BenchmarkManyFindings(b *testing.B) {
	b.Chdir(b.TempDir())
	writeFaults(b)
	for _, format := range report.ForFindings.Names() {
		b.Run(format, func(b *testing.B) { each(b, "--format", format) })
	}
	b.Run("write baseline", func(b *testing.B) { each(b, "--write-baseline", "baseline.json") })
	b.Run("baseline", func(b *testing.B) { each(b, "--baseline", "baseline.json") })
	b.Run("diff", func(b *testing.B) { each(b, "--diff", "--unsafe-fixes") })
	b.Run("fix", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			writeFaults(b)
			b.StartTimer()
			runQuietly(b, "--fix", "--unsafe-fixes")
		}
	})
}

// Each of 50 modules is 40 folders deep, and each folder has five sources and an ignore file of twenty lines.
func BenchmarkDeepIgnores(b *testing.B) {
	repository(b, 0)
	for module := range 50 {
		folder := fmt.Sprint("module", module)
		for depth := range 40 {
			folder += fmt.Sprint("/d", depth)
			var patterns []byte
			for i := range 4 {
				patterns = fmt.Appendf(patterns, "out%[1]d/\n*.tmp%[1]d\n/Old%[1]d*.java\n**/gen%[1]d/**\n!keep%[1]d.tmp\n", depth*4+i)
			}
			mustWrite(b, folder+"/.gitignore", patterns)
			for i := range 5 {
				mustWrite(b, fmt.Sprintf("%s/C%d.java", folder, i), fmt.Appendf(nil, "class C%d { }\n", i))
			}
		}
	}
	b.Run("obeyed", func(b *testing.B) { each(b) })
	b.Run("not read", func(b *testing.B) { each(b, "--no-ignore") })
}

func jar(b *testing.B, count int, member func(i int) (name string, content []byte)) []byte {
	members := make([]ziptest.Member, count)
	for i := range members {
		members[i] = ziptest.Deflated(member(i))
	}
	return ziptest.Pack(b, members...)
}

func BenchmarkArchives(b *testing.B) {
	class, err := os.ReadFile(filepath.Join(root, "testdata/compilers/classes/kt/LoadersKt.class"))
	if err != nil {
		b.Fatal(err)
	}
	repository(b, 0)
	const jars, classesInEach = 500, 100
	mustWrite(b, "app.war", jar(b, jars, func(i int) (string, []byte) {
		library := jar(b, classesInEach, func(j int) (string, []byte) {
			name := fmt.Sprintf("kt/C%08d", i*classesInEach+j) // as long as the name that it replaces
			return name + ".class", bytes.ReplaceAll(bytes.ReplaceAll(class, []byte("kt/LoadersKt"), []byte(name)), []byte("Loader"), []byte("Folder"))
		})
		return mustWrite(b, fmt.Sprintf("lib/%d.jar", i), library), library
	}))
	b.Run("side by side", func(b *testing.B) { each(b, "lib") })
	b.Run("nested", func(b *testing.B) { each(b, "app.war") })
	b.Run("class path", func(b *testing.B) { each(b, "--classpath", "lib", "module0") })
}

// The rules come back to the jars of this ear, for the helpers and nested classes of their loaders.
func BenchmarkEar(b *testing.B) {
	paths, err := filepath.Glob(filepath.Join(root, "testdata/compilers/classes/kt/*.class"))
	if err != nil {
		b.Fatal(err)
	}
	noise := rand.NewChaCha8([32]byte{})
	war := jar(b, 100, func(i int) (string, []byte) {
		pkg := fmt.Sprintf("%c%c/", 'A'+i/10, 'A'+i%10) // as long as the one that it replaces
		return fmt.Sprint(i, ".jar"), jar(b, len(paths)+1, func(j int) (string, []byte) {
			if j == len(paths) {
				resource := make([]byte, 500_000)
				_, _ = noise.Read(resource)
				return "resource", resource
			}
			class, err := os.ReadFile(paths[j])
			if err != nil {
				b.Fatal(err)
			}
			return pkg + filepath.Base(paths[j]), bytes.ReplaceAll(class, []byte("kt/"), []byte(pkg))
		})
	})
	each(b, mustWrite(b, filepath.Join(b.TempDir(), "app.ear"), jar(b, 1, func(int) (string, []byte) { return "app.war", war })))
}

package rules_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"cllint/internal/check"
	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/internal/loadergen"
)

var (
	loaderSeed  = flag.Uint64("loaders.seed", 1, "the seed of the generated loaders")
	loaderCount = flag.Int("loaders.count", 200, "how many loaders to generate")
	loaderDir   = flag.String("loaders.dir", "", "a folder to keep the generated loaders in")
)

// TestVerdictsAgreeWithJVM compares what cllint says of generated loaders, from source and from classes, with what
// they do when they run. A loader agrees only if every verdict on it does, in both forms. For a longer run:
//
//	go test ./rules -run AgreeWithJVM -v -loaders.seed 7 -loaders.count 2000 -loaders.dir /tmp/loaders
func TestVerdictsAgreeWithJVM(t *testing.T) {
	sources, loaders := generateLoaders(t)
	truths, classes := loadergen.Observe(t, "../testdata/jvm", sources, loaders)
	fromSource, fromClasses := verdictsByPackage(t, sources), verdictsByPackage(t, classes)

	agreed := 0
	for i, loader := range loaders {
		inSource := fromSource[loader.Package].against(truths[i])
		inClasses := fromClasses[loader.Package].against(truths[i])
		if len(inSource)+len(inClasses) == 0 {
			agreed++
			continue
		}
		report := fmt.Sprintf("%s: source: %q; classes: %q", loader.Package, inSource, inClasses)
		if strings.Contains(report, "false error") {
			t.Error(report)
		} else {
			t.Log(report)
		}
	}
	t.Logf("%d of %d loaders agree with the JVM (seed %d)", agreed, len(loaders), *loaderSeed)
	if agreed*100 < len(loaders)*99 {
		t.Error("fewer than 99% agree")
	}
}

// generateLoaders writes the loaders that the flags ask for, and returns their folder.
func generateLoaders(t *testing.T) (dir string, loaders []loadergen.Loader) {
	for i := range *loaderCount {
		loaders = append(loaders, loadergen.Generate(*loaderSeed, i))
	}
	if dir = *loaderDir; dir == "" {
		dir = t.TempDir()
	}
	loadergen.Write(t, dir, loaders)
	return dir, loaders
}

// A loaderVerdict is what cllint says of one generated loader, with the highest level of each rule that reports it.
type loaderVerdict struct {
	order, parallel string
	levels          map[string]lint.Level
}

func verdictsByPackage(t *testing.T, dir string) map[string]loaderVerdict {
	inventory, err := check.List(input.Options{Paths: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	verdicts := map[string]loaderVerdict{}
	for _, loader := range inventory.Listed {
		if name, ok := strings.CutSuffix(loader.Name, ".Loader"); ok {
			verdicts[name] = loaderVerdict{loader.Order, loader.Parallel, map[string]lint.Level{}}
		}
	}
	for _, finding := range checkWithEveryRule(t, dir) {
		name, _, _ := strings.Cut(finding.ClassName(), ".")
		if levels := verdicts[name].levels; levels != nil {
			levels[finding.Rule.ID] = max(levels[finding.Rule.ID], finding.Level)
		}
	}
	return verdicts
}

// against lists where the verdict departs from the truth.
func (v loaderVerdict) against(truth loadergen.Truth) []string {
	var differences []string
	differ := func(format string, args ...any) { differences = append(differences, fmt.Sprintf(format, args...)) }
	if truth.Order != "" && v.order != truth.Order {
		differ("order %s for %s", v.order, truth.Order)
	}
	if v.parallel != truth.Parallel {
		differ("parallel %s for %s", v.parallel, truth.Parallel)
	}
	for _, rule := range slices.Sorted(maps.Keys(truth.Rules)) {
		switch level, seen := v.levels[rule], truth.Rules[rule]; {
		case seen && level == 0:
			differ("missed %s", rule)
		case !seen && level != 0:
			differ("false %s %s", level, rule)
		case seen && rule == "unlocked-define" && (level == lint.Error) != (truth.Parallel == "yes"):
			differ("%s at level %s", rule, level)
		}
	}
	return differences
}

package input_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cllint/internal/input"
	"cllint/internal/jvmtest"
	"cllint/model"
)

// The compilers are the oracle for the source front end: each method must do the same things in the same order.
func TestSourceAndClassesGiveOneModel(t *testing.T) {
	const folder = "../../testdata/syntax"
	sources, _ := filepath.Glob(folder + "/*.java")
	old, current := t.TempDir(), t.TempDir()
	jvmtest.MustCompile(t, jvmtest.Job{Sources: sources, Out: old, Flags: []string{"--release", "8"}},
		jvmtest.Job{Sources: sources, Out: current, Flags: []string{"--release", "17", "-g:none"}})
	want := effectsIn(t, folder)
	if len(want) < 15 {
		t.Fatalf("only %d methods", len(want))
	}
	for _, classes := range []string{old, current} {
		got := effectsIn(t, classes)
		for method, effects := range want {
			if got[method] != effects {
				t.Errorf("%s\nfrom source:\n%s\nfrom classes:\n%s", method, effects, got[method])
			}
		}
	}
}

func effectsIn(t *testing.T, path string) map[string]string {
	in, err := input.Open(input.Options{Paths: []string{path}})
	if err != nil {
		t.Fatal(err)
	}
	effects := map[string]string{}
	for _, class := range in.AllClasses() {
		for _, method := range class.Methods() {
			for _, part := range method.WithLambdas() {
				if err := part.Failure(); err != nil {
					t.Fatal(err)
				}
				if err := part.Body().Verify(); err != nil {
					t.Fatal(err)
				}
				if method.Name[0] != '<' { // compilers order the stores of captured values as they like
					effects[string(class.Name)+"."+method.Name] += successions(part.Body())
				}
			}
		}
	}
	return effects
}

// successions lists which effect can follow which, however the blocks are laid out.
func successions(body *model.Body) string {
	pairs := map[string]bool{}
	type visit struct {
		block *model.Block
		after string
	}
	seen := map[visit]bool{}
	var follow func(visit)
	follow = func(at visit) {
		if seen[at] {
			return
		}
		seen[at] = true
		for _, v := range at.block.Values {
			if effect := effectOf(v); effect != "" {
				pairs[at.after+" -> "+effect], at.after = true, effect
			}
		}
		for i, next := range at.block.Succs {
			after, last := at.after, at.block.Last()
			if last.Op == model.If && last.Args[0].Op == model.Call && !strings.HasSuffix(after, "true") && !strings.HasSuffix(after, "false") {
				after += fmt.Sprint(" is ", (i == 0) == (last.Operator == model.NotEqual))
			}
			follow(visit{next, after})
		}
		for _, handler := range at.block.Handlers {
			follow(visit{handler.Block, at.after + " throws " + string(handler.Type)})
		}
	}
	follow(visit{body.Blocks[0], "entry"})
	return strings.Join(slices.Sorted(maps.Keys(pairs)), "\n")
}

func effectOf(v *model.Value) string {
	var constants []string
	for _, arg := range v.Args {
		if text, ok := arg.Text(); ok {
			constants = append(constants, text)
		}
	}
	switch v.Op {
	case model.Closure:
		if target := v.Target(); target != nil && target.IsLambda() {
			return "lambda"
		}
	case model.Call, model.New:
		return fmt.Sprint(v.Op, " ", v.Callee.Kind, " ", v.Callee.Name, constants, len(v.Args))
	case model.GetField, model.SetField:
		return fmt.Sprint(v.Op, " ", v.Field.Name)
	case model.MonitorEnter, model.MonitorExit, model.Return, model.Throw, model.InstanceOf, model.Concat:
		return v.Op.String()
	}
	return ""
}

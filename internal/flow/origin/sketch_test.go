package origin_test

import (
	"flag"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cllint/internal/flow/origin"
	"cllint/internal/input"
	"cllint/internal/jvmtest"
	"cllint/model"
)

const samples = "../../../testdata/sketches"

var moreCode = flag.String("input", "", "a folder or archive to check sketches on, as well as the samples")

// forms returns a sample as source, and as classes of some releases.
func forms(t *testing.T, sample string, releases ...string) []string {
	paths := []string{filepath.Join(samples, sample)}
	for _, release := range releases {
		out := t.TempDir()
		jvmtest.MustCompile(t, jvmtest.Job{Sources: paths[:1], Flags: []string{"--release", release}, Out: out})
		paths = append(paths, out)
	}
	return paths
}

func methodsAt(t *testing.T, path string) (methods []*model.Method) {
	in, err := input.Open(input.Options{Paths: []string{path}})
	if err != nil {
		t.Fatal(err)
	}
	for _, class := range in.AllClasses() {
		methods = append(methods, class.Methods()...)
	}
	return methods
}

// constantsOf returns the string constants and class literals that the full walks find behind a value.
func constantsOf(value *origin.Path) (found []*model.Value) {
	for _, source := range value.Sources() {
		found = append(found, source.Value)
	}
	for _, text := range value.Texts() {
		for _, part := range text.Parts {
			found = append(found, part.From.Value)
		}
	}
	return slices.DeleteFunc(found, func(v *model.Value) bool { return v.Op != model.ClassLiteral && v.Constant.Text == "" })
}

func isSketched(call, constant *model.Value) bool {
	matches := func(s *model.Sketch) bool {
		if constant.Op == model.ClassLiteral {
			return s.Op == model.ClassLiteral && (s.Owner == "" || s.Owner == constant.Subject)
		}
		return s.Literal != "" && strings.Contains(constant.Constant.Text, s.Literal) // a sketch does not fold
	}
	return call.Method().Declared().AnySketch(model.Called(call.Callee.Name), func(s *model.Sketch) bool {
		return s.Arity == len(call.Arguments()) && s.MayCall(call.Callee.Owner) && origin.MayInvolve(matches, s.Args()...)
	})
}

// takesOneObject leaves out equals, which a switch calls without its being written.
func takesOneObject(v *model.Value) bool {
	return v.Op == model.Call && v.Callee.Kind != model.Init && v.Callee.Name != "equals" && len(v.Arguments()) == 1 &&
		v.Target() != nil && !v.Target().Flags.Has(model.Varargs) && !v.Callee.Params[0].IsPrimitive()
}

func TestSketchesFindAllThatTheWalksDo(t *testing.T) {
	paths := forms(t, "Flows.java", "17")
	if *moreCode != "" {
		paths = append(paths, *moreCode)
	}
	for _, path := range paths {
		checked := 0
		for _, method := range methodsAt(t, path) {
			for _, part := range method.WithLambdas() {
				for call := range part.Body().Values() {
					if !takesOneObject(call) {
						continue
					}
					for _, constant := range constantsOf(origin.Operand(call, call.Argument(0))) {
						if checked++; !isSketched(call, constant) {
							file := method.Class.File
							t.Errorf("%s:%d: no sketch of %s has %q%s", file.Path, file.Line(call.Span.Pos), call.Callee.Name, constant.Constant.Text, constant.Subject)
						}
					}
				}
			}
		}
		if t.Logf("%s: %d constants", path, checked); checked < 40 {
			t.Errorf("%s: the walks found only %d constants", path, checked)
		}
	}
}

func TestSketchesRuleOutPlainOperands(t *testing.T) {
	isConstant := func(s *model.Sketch) bool { return s.Literal != "" }
	for _, path := range forms(t, "Plain.java", "8", "17") {
		for _, method := range methodsAt(t, path) {
			if method.AnySketch(model.Called("sink"), func(call *model.Sketch) bool { return origin.MayInvolve(isConstant, call.Args()...) }) {
				t.Errorf("%s: %s is not ruled out", path, method)
			}
		}
	}
}

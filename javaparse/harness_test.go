package javaparse

import (
	"strings"
	"testing"

	"cllint/model"
)

// oneFile is an index that has just the file being read.
type oneFile struct{ model.Index }

func (oneFile) Find(from *model.File, name model.Type) *model.Class {
	for _, class := range from.Classes {
		if class.Name == name {
			return class
		}
	}
	return nil
}

func (oneFile) Has(*model.File, model.Type) model.Answer { return model.Unknown }

func (oneFile) FindAuxiliary(*model.File, model.Type) *model.Class { return nil }

func load(text string) (*model.File, error) {
	file := &model.File{Path: "T.java", Text: []byte(text)}
	return file, Load(model.NewProgram(oneFile{}), file)
}

func mustLoad(t *testing.T, text string) *model.File {
	t.Helper()
	file, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// calledIn lists the calls of the methods of a name, in any class of the file, as "owner.name[params]".
func calledIn(t *testing.T, file *model.File, name string) string {
	t.Helper()
	var calls []string
	for _, class := range file.Classes {
		for _, method := range class.MethodsNamed(name) {
			if err := method.Failure(); err != nil {
				t.Fatalf("%s: %v", method, err)
			}
			for _, part := range method.WithLambdas() {
				if part.Body() == nil {
					continue
				}
				if err := part.Body().Verify(); err != nil {
					t.Fatalf("%s: %v\n%s", method, err, part.Body())
				}
				for v := range part.Body().Values() {
					if v.Callee != nil && !strings.HasPrefix(v.Callee.Name, "lambda$") {
						calls = append(calls, v.Callee.String())
					}
				}
			}
		}
	}
	return strings.Join(calls, "\n")
}

// Package modeltest checks what a front end has made of its input, however odd that was.
package modeltest

import (
	"strings"
	"testing"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// CheckMethod follows all that a method's sketches show, then lowers it with its lambdas. Lowering may be refused,
// but nothing may panic, and each body must verify.
func CheckMethod(t *testing.T, method *model.Method) {
	t.Helper()
	for _, word := range []string{"e", model.Returned, model.Assigned("name")} {
		for s := range method.Decl.Sketches(word) {
			origin.MayInvolve(func(*model.Sketch) bool { return false }, append(s.Args(), s, s.Receiver)...)
		}
	}
	for _, part := range method.WithLambdas() {
		if err := part.Failure(); err != nil && strings.Contains(err.Error(), "internal error") {
			t.Fatalf("%s: %v", part, err)
		}
		if body := part.Body(); body != nil {
			if err := body.Verify(); err != nil {
				t.Fatalf("%s: %v\n%s", part, err, body)
			}
		}
	}
}

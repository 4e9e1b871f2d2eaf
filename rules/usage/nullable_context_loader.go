package usage

import (
	"fmt"

	"cllint/internal/flow/api"
	"cllint/internal/lint"
	"cllint/model"
)

// nullableContextLoader follows each read of a context loader to a dereference that no check stands before.
// A read that follows the method's own set is skipped.
var nullableContextLoader = &lint.Rule{
	ID:       "nullable-context-loader",
	Faults:   []*lint.Fault{contextLoaderUnchecked},
	Off:      true,
	Triggers: []model.Trigger{{Word: "getContextClassLoader"}},
	Check:    checkNullableContextLoader,
}

var contextLoaderUnchecked = &lint.Fault{
	Level: lint.Note,
	Label: "throws NullPointerException on a thread that has no context loader",
	Why:   "threads that native code attaches, and some that the JDK starts, have a null context loader",
	Help:  "fall back to the loader of one of your own classes when it is null",
}

func checkNullableContextLoader(pass *lint.Pass) {
	for read := range pass.Values() {
		if !api.IsContextLoader(read) || isSetBefore(read) {
			continue
		}
		for _, use := range uncheckedDereferences(read) {
			at := use.Outermost()
			pass.Flag(lint.Finding{
				Fault: contextLoaderUnchecked, At: at.Span,
				Message: fmt.Sprintf("%s dereferences the context loader with no null check", at.Class()),
				Steps:   append([]lint.Step{lint.Stepf(read.Span, "may be null")}, use.StepsForward()...),
			})
		}
	}
}

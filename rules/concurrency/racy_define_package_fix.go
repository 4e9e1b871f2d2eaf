package concurrency

import (
	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

func fixPackageRace(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	call := offence.Event.At
	return edit.Suggest(pass, call.Class(), func(f *edit.Fix) string {
		statement := edit.Statement(call.Syntax())
		if statement == nil {
			return ""
		}
		// A call with no braces around it is wrapped together with its test.
		for statement.Parent.Is(model.IfStatement) {
			statement = statement.Parent
		}
		f.Wrap(statement, statement, []string{"try {"}, []string{
			"} catch (IllegalArgumentException " + f.FreshName(statement, "alreadyDefined") + ") {",
			"\t// Another thread defined the package first.",
			"}",
		})
		return "carry on if another thread defined the package first"
	})
}

package concurrency

import (
	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/registration"
	"cllint/internal/lint"
	"cllint/model"
)

func fixRegistration(pass *lint.Pass, loader *loadpath.Loader, failure registration.Failure) []analysis.SuggestedFix {
	return edit.Suggest(pass, loader.Class, func(f *edit.Fix) string {
		if failure.Reason == registration.NoAccess || !registerSuperclasses(f, loader) {
			return ""
		}
		switch failure.Reason {
		case registration.UnregisteredSuper:
			return "register the superclasses too"
		case registration.PublicLookup:
			return lookUpDeclared(f, loader.Class, failure.Cause)
		}
		f.InsertFirstMember(loader.Class, takeAttempt(f, loader.Class, failure)...)
		return titleRegister
	})
}

// lookUpDeclared keeps the reflection, which is there for some JVM that lacks the method.
func lookUpDeclared(f *edit.Fix, class *model.Class, lookup *model.Value) string {
	if lookup.Class() != class || lookup.Args[0].Op != model.ClassLiteral || lookup.Args[0].Subject != model.ClassLoader {
		return ""
	}
	f.Replace(lookup.Syntax().Part(model.NameRole), "getDeclaredMethod")
	return "look it up with getDeclaredMethod"
}

// takeAttempt removes an attempt that does nothing else, and returns the static block that takes its place.
func takeAttempt(f *edit.Fix, class *model.Class, failure registration.Failure) []string {
	block := registrationBlock(class)
	statement := edit.Statement(failure.At.Syntax())
	if statement == nil || failure.At.Class() != class || !statement.Parent.Is(model.BlockStatement) || !onlyRegisters(failure.At) {
		return block
	}
	alone, member := statement.Parent.Only() != nil, statement.Parent.Parent
	switch {
	case alone && member.Is(model.InitializerBlock) && failure.Reason == registration.AfterInstance:
		return f.Cut(member)
	case alone && member.Is(model.InitializerBlock):
		return append(f.CutCode(member), block...)
	case !alone || member.Is(model.MethodDeclaration) && failure.At.Method().Name == model.Constructor:
		return append(f.CutCode(statement), block...)
	}
	return block
}

// onlyRegisters reports whether a call is of the JDK's method, or of a helper that does nothing but call that.
func onlyRegisters(call *model.Value) bool {
	if call.Op != model.Call || call.Target() == nil {
		return false
	}
	if call.Target().Class.IsJDK() {
		return call.Callee.Name == registration.Method
	}
	only := call.Target().Syntax().Part(model.BodyRole).Only().Only()
	return len(call.Args) == 0 && only.Is(model.Invocation) && only.Name() == registration.Method
}

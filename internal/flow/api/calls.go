package api

import (
	"slices"
	"strings"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// IsLogging reports whether v only writes to a log or to the console, or asks whether it should.
func IsLogging(v *model.Value) bool {
	if v.Op != model.Call {
		return false
	}
	owner, name := v.Callee.Owner.Unqualified(), v.Callee.Name
	switch {
	case name == "printStackTrace", strings.Contains(owner, "Logger"), strings.HasSuffix(owner, "Log"):
		return true
	case v.Calls("java.io.PrintStream"):
		return strings.HasPrefix(name, "print") || name == "format"
	case strings.HasPrefix(name, "is") && strings.HasSuffix(name, "Enabled"):
		name = name[len("is") : len(name)-len("Enabled")]
	case len(name) > len("log") && strings.HasPrefix(name, "log") && name[len("log")] < 'a':
		return true
	}
	switch strings.ToLower(name) {
	case "log", "trace", "debug", "info", "warn", "warning", "error", "fatal", "severe", "fine", "finer", "finest", "verbose":
		return true
	}
	return false
}

// IsPlain reports whether values of a type are text or numbers, which hold on to no loader.
func IsPlain(t model.Type) bool {
	for t.IsArray() {
		t = t.Element()
	}
	return t == model.String || t == model.Void || t.Unboxed().IsPrimitive()
}

// IsEntryPoint reports whether the JVM starts a program or an agent at the method.
func IsEntryPoint(method *model.Method) bool {
	switch method.Name {
	case "main":
		return !method.Flags.Has(model.Private) && method.Result() == model.Void &&
			(method.Is("main", model.String.Array(1)) || method.Is("main"))
	case "premain", "agentmain":
		return method.IsStatic()
	}
	return false
}

// IsFileSeparator reports whether v gives the platform's separator of file names.
func IsFileSeparator(v *model.Value) bool {
	if v.Calls("java.lang.System", "getProperty") {
		name, _ := v.Args[0].Text()
		return name == "file.separator"
	}
	return v.Op == model.GetField && v.Field.Owner == File && strings.HasPrefix(v.Field.Name, "separator") ||
		v.Calls("java.nio.file.FileSystem", "getSeparator")
}

// IsText returns a test for a string constant that holds the substring.
func IsText(substring string) func(*model.Value) bool {
	return func(v *model.Value) bool {
		text, isText := v.Text()
		return isText && strings.Contains(text, substring)
	}
}

// Replaces reports whether v is a call of String that replaces one constant with another.
func Replaces(v *model.Value, old, replacement string) bool {
	if !v.Calls(model.String, "replace", "replaceAll") || len(v.Args) != 3 {
		return false
	}
	from, knowsOld := origin.Literal(v.Args[1])
	to, knowsNew := origin.Literal(v.Args[2])
	return knowsOld && knowsNew && from == old && to == replacement
}

// IsWork reports whether v is a call that does more than log, or build the text or exception for a report.
func IsWork(v *model.Value) bool {
	if v.Op != model.Call && v.Op != model.New || IsLogging(v) || v.Creates(model.Throwable) || v.Calls(model.Throwable) ||
		v.Calls("java.lang.CharSequence") || v.Creates("java.lang.CharSequence") || v.Calls("java.lang.System", "exit") {
		return false
	}
	return !isReported(v, 4)
}

// isReported reports whether a value is used, and only for logging.
func isReported(v *model.Value, depth int) bool {
	return depth > 0 && len(v.Uses) > 0 && !slices.ContainsFunc(v.Uses, func(use *model.Value) bool {
		switch {
		case use.Op == model.SetElement:
			return use.Args[0] != v && !isReported(use.Args[0], depth-1)
		case IsLogging(use):
			return false
		}
		return !isReported(use, depth-1)
	})
}

// IsKotlinCheck reports whether v is one of the checks that Kotlin's compiler adds, such as that of a parameter for null.
func IsKotlinCheck(v *model.Value) bool {
	return v.Callee != nil && v.Callee.Owner == "kotlin.jvm.internal.Intrinsics"
}

// IsEmptyArray reports whether v, which may be nil, makes an array of no elements.
func IsEmptyArray(v *model.Value) bool {
	if v == nil || v.Op != model.NewArray || len(v.Args) == 0 {
		return false
	}
	length, isConstant := v.Args[0].Int()
	return isConstant && length == 0
}

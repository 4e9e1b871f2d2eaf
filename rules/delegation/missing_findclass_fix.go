package delegation

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/loadpath"
	"cllint/internal/lint"
	"cllint/model"
)

// fixNearMiss renames a method that nothing else can be calling, and otherwise adds a findClass that calls it.
func fixNearMiss(pass *lint.Pass, loader *loadpath.Loader, method *model.Method) []analysis.SuggestedFix {
	return edit.Suggest(pass, loader.Class, func(f *edit.Fix) string {
		written, params := method.Syntax(), method.Params()
		throwsOthers := slices.ContainsFunc(method.Signature().Throws, func(t model.Type) bool { return t != classNotFound })
		if written == nil || throwsOthers || len(params) > 2 || loader.Class.Method("findClass", model.String) != nil {
			return ""
		}
		f.Unsafe()
		if len(params) == 1 && method.Flags.Has(model.Protected|model.Private) && len(loader.Subclasses) == 0 &&
			loader.Class.Anchors().Occurrences(method.Name) == 1 {
			f.MarkOverride(written)
			f.MakeProtected(written)
			f.Replace(written.Part(model.NameRole), "findClass")
			return "rename it to findClass"
		}
		arguments := "name"
		if len(params) == 2 {
			arguments += ", false"
		}
		f.InsertBefore(written,
			"@Override",
			"protected Class<?> findClass(String name) throws ClassNotFoundException {",
			"\treturn "+method.Name+"("+arguments+");",
			"}",
			"")
		return "add a findClass(String) that calls it"
	})
}

// fixDefiningLoadClass mends a loadClass that is a findClass in all but name:
//
//	try { return super.loadClass(name, resolve); } catch (ClassNotFoundException e) { ... }
func fixDefiningLoadClass(pass *lint.Pass, offence loadpath.Offence) []analysis.SuggestedFix {
	method := offence.Event.InLoadClass().In.Method.Declared()
	return edit.Suggest(pass, method.Class, func(f *edit.Fix) string {
		written, loader := method.Syntax(), offence.Loader
		try := written.Part(model.BodyRole).Only()
		handler := try.Child(1)
		if !edit.IsSmall(written) || len(try.Parts()) != 2 || !edit.Catches(try, "ClassNotFoundException") ||
			!returnsSuperLoad(try.Part(model.BodyRole).Only()) || !isOnlyLookup(loader, method) {
			return ""
		}
		fallback, resolve := handler.Part(model.BodyRole), written.Argument(1)
		if edit.Count(fallback, handler.Name())+edit.Count(fallback, resolve.Text())+edit.Count(fallback, "loadClass") > 0 {
			return ""
		}
		f.Unsafe()
		f.MakeProtected(written)
		f.RemoveModifier(written, "synchronized")
		f.Replace(written.Part(model.NameRole), "findClass")
		if resolve != nil {
			f.RemoveLastParameter(written)
		}
		f.Unwrap(try, fallback)
		return "make it a findClass"
	})
}

// returnsSuperLoad reports whether a statement returns what super.loadClass makes of the name.
func returnsSuperLoad(statement *model.Syntax) bool {
	call := statement.Only()
	return statement.Is(model.ReturnStatement) && call.Name() == "loadClass" && call.Part(model.ObjectRole).Text() == "super" &&
		call.Argument(0).Text() == statement.Member().Argument(0).Text()
}

// isOnlyLookup reports whether a loadClass is all that stands between the JDK's and its callers, who would not miss it.
func isOnlyLookup(loader *loadpath.Loader, method *model.Method) bool {
	hasOther := func(class *model.Class) bool {
		return !class.IsJDK() && slices.ContainsFunc(class.Methods(), func(other *model.Method) bool {
			return other != method && (loadpath.IsLoadClass(other) || other.Is("findClass", model.String))
		})
	}
	return method.Class == loader.Class && len(loader.Subclasses) == 0 && declaresNotFound(method) &&
		(len(method.Params()) == 1 || method.Flags.Has(model.Protected)) && !slices.ContainsFunc(loader.Class.Ancestors(), hasOther)
}

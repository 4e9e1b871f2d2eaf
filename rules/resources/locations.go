package resources

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// locationUses returns the uses of a URL or a list of them, and of the other forms that it is converted to.
func locationUses(p *origin.Path) []origin.Use {
	var all []origin.Use
	var seen []*model.Value
	for work := []*origin.Path{p}; len(work) > 0 && !p.Spent(); work = work[1:] {
		for _, use := range work[0].Uses() {
			all = append(all, use)
			if converts(use) && !slices.Contains(seen, use.By) {
				seen, work = append(seen, use.By), append(work, use.Result())
			}
		}
	}
	return all
}

// converts reports whether the use gives the same location in another form, or takes it out of a list.
func converts(use origin.Use) bool {
	by := use.By
	if len(by.Args) == 0 || by.Args[0] != use.Value {
		return false
	}
	if by.Calls(model.String, "substring") { // dropping the slash before a drive letter, as opposed to cutting at "!"
		start, _ := by.Args[1].Int()
		return len(by.Args) == 2 && start == 1
	}
	return by.Op == model.Concat || by.Creates(api.URI) || by.Calls(api.URI, "create", "getPath", "getRawPath", "getSchemeSpecificPart", "toString") ||
		by.Calls(api.URL, "getFile", "getPath", "toURI", "toString", "toExternalForm") ||
		by.Calls("java.net.URLDecoder", "decode") || by.Calls(model.String, "replace", "replaceAll", "replaceFirst", "trim", "concat") ||
		by.Calls("java.util.Enumeration", "nextElement", "asIterator") || by.Calls("java.util.Collections", "list") ||
		by.Calls("java.lang.Iterable", "iterator", "get") || by.Calls("java.util.Iterator", "next")
}

// namesFile reports whether the use makes a file of the location, for more than its last name.
func namesFile(use origin.Use) bool {
	by := use.By
	if by.Argument(0) != use.Value || use.Type == api.File { // no URL passes a cast to File
		return false
	}
	makes := by.Calls("java.nio.file.Paths", "get") || by.Calls(api.Path, "of") || by.Calls("java.nio.file.FileSystem", "getPath") ||
		by.Op == model.New && slices.Contains(fileTypes, by.Callee.Owner)
	isName := func(later origin.Use) bool {
		return later.By.Calls(api.File, "getName") || later.By.Calls(api.Path, "getFileName")
	}
	return makes && (len(by.Uses) == 0 || len(slices.DeleteFunc(origin.LocalUses(by), isName)) > 0)
}

var fileTypes = []model.Type{
	api.File, "java.io.FileInputStream", "java.io.FileReader", "java.io.FileOutputStream", "java.io.FileWriter",
	"java.io.RandomAccessFile", api.JarFile, "java.util.zip.ZipFile",
}

// tellsJars reports whether the use can tell a location in a jar from one in a folder.
func tellsJars(use origin.Use) bool {
	by := use.By
	switch {
	case isProtocolTest(by), by.Calls(model.String, "equals") && isJarMark(by.Args[0]), by.Calls("java.util.Collection", "removeIf"):
		return true
	case by.Calls(model.String):
		return !converts(use) && slices.ContainsFunc(by.Arguments(), isJarMark) || strings.HasPrefix(by.Callee.Name, "replace") && isJarMark(by.Args[1])
	case by.Calls(api.URL, "openConnection"):
		return slices.ContainsFunc(by.Uses, func(test *model.Value) bool { return test.Op == model.InstanceOf })
	}
	// A predicate that is not in view may be such a test.
	return by.Op == model.Call && by.Type == model.Boolean && !use.Followed && !use.IsReceiver() && !api.IsStandard(by)
}

func isProtocolTest(v *model.Value) bool {
	isUsed := func(use *model.Value) bool { return use.Op != model.Concat && !api.IsLogging(use) }
	return (v.Calls(api.URL, "getProtocol") || v.Calls(api.URI, "getScheme", "isOpaque")) && slices.ContainsFunc(v.Uses, isUsed)
}

func isJarMark(v *model.Value) bool {
	text, _ := origin.Literal(v)
	return strings.Contains(text, "!") || strings.Contains(text, "jar") || text == "file" || strings.Contains(text, "file:")
}

package resources

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// resourceAsFile follows the URL of each resource lookup, through its URI and its path, to where a file is named by
// it. It is silent if anything on the way tells a jar from a folder, or opens a file system for the jar.
var resourceAsFile = &lint.Rule{
	ID:       "resource-as-file",
	Faults:   []*lint.Fault{notAFile, folderExpected},
	Triggers: model.Where(mayLookUp, urlTriggers...),
	Check:    checkResourceAsFile,
}

const readAsStream = "read the resource with getResourceAsStream, or copy it to a temporary file"

var (
	notAFile = &lint.Fault{
		Level: lint.Warning,
		Label: "there is no such file once the resource is in a jar",
		Why:   "it works from a build folder, but for a jar the file is missing or the conversion throws",
		Help:  readAsStream,
	}
	folderExpected = &lint.Fault{
		Level: lint.Note,
		Label: "works only while the resource is in a folder",
		Why:   "the code seems to count on a folder, and for a jar the file is missing or the conversion throws",
		Help:  "if the resource can be packed, " + readAsStream,
	}
)

func checkResourceAsFile(pass *lint.Pass) {
	for lookup := range pass.Values() {
		if !api.IsResource(lookup) || strings.HasSuffix(lookup.Callee.Name, "Stream") {
			continue
		}
		uses := locationUses(origin.Of(lookup))
		for _, use := range uses {
			if !namesFile(use) || slices.ContainsFunc(uses, tellsJars) || expectsJars(use, lookup) || isOneOfSeveralWays(use) {
				continue
			}
			at, fault := use.Outermost(), notAFile
			if countsOnFolder(use, lookup) || origin.IsInHandler(at) || followsMiss(lookup) {
				fault = folderExpected
			}
			pass.Flag(lint.Finding{
				Fault: fault, At: at.Span,
				Message: fmt.Sprintf("%s uses the URL of a resource as a file", at.Class()),
				Steps:   append([]lint.Step{lint.Stepf(lookup.Span, "may be a jar: URL")}, use.StepsForward()...),
			})
			break
		}
	}
}

// isOneOfSeveralWays reports whether the file is made by another top-level class that takes any kind of location:
// it keeps the location in a field, or tests something first.
func isOneOfSeveralWays(use origin.Use) bool {
	home := use.Start().Class().Outermost()
	isChoice := func(c origin.Condition) bool { return c.X.Class().Outermost() != home && !c.Y.IsNull() }
	return use.Class().Outermost() != home && (use.IsThroughField() || slices.ContainsFunc(use.Conditions(), isChoice))
}

// countsOnFolder reports whether the code shows that it is meant for a folder on the class path: it asks for one,
// only names a file that its caller chooses, watches the file or looks beside it, checks that there is one, changes
// it, opens it as an archive, or is run from a build folder.
func countsOnFolder(use origin.Use, lookup *model.Value) bool {
	survives := use.Type != api.URI || origin.Catcher(use.By, "java.lang.RuntimeException") != nil // a jar's URI makes it throw
	isCallers := api.IsClassResource(lookup) && lookup.Receiver().Op == model.Param
	isFolder := func(name string) bool { return len(path.Ext(name)) <= len(".") }
	names := origin.Operand(lookup, lookup.Argument(0)).Constants()
	return slices.ContainsFunc(names, isFolder) || len(names) == 0 && (!isOpened(use.By) || isCallers) || isOnlyNamed(use.By) || explores(use.By, survives) ||
		isChanged(use.By) || use.By.Creates("java.util.zip.ZipFile") || api.IsEntryPoint(lookup.Method().Declared()) || deployment.IsSample(lookup.Class())
}

// followsMiss reports whether a lookup is made only when the same name has given no stream.
func followsMiss(lookup *model.Value) bool {
	return slices.ContainsFunc(origin.Conditions(lookup), func(c origin.Condition) bool {
		return c.Operator == model.Equal && c.Y.IsNull() && api.IsResource(c.X) && c.X.Callee.Owner == lookup.Callee.Owner &&
			origin.Same(c.X.Argument(0), lookup.Argument(0))
	})
}

// isOpened reports whether a file is read, written or listed where it is made.
func isOpened(file *model.Value) bool {
	opens := func(v *model.Value) bool {
		return v.Op == model.New && v.Callee.Owner != api.File && (slices.Contains(fileTypes, v.Callee.Owner) || v.Creates("java.util.Scanner")) ||
			v.Calls("java.nio.file.Files") || v.Calls(api.File, "list", "listFiles")
	}
	return opens(file) || slices.ContainsFunc(origin.LocalUses(file), func(use origin.Use) bool {
		return opens(use.By) || (use.By.Calls(api.File, "toPath") || use.By.Calls(api.Path, "toFile")) && isOpened(use.By)
	})
}

// isOnlyNamed reports whether nothing is wanted of a file but its path, as for a configuration file or a script that is
// installed beside the jars.
func isOnlyNamed(file *model.Value) bool {
	return len(file.Uses) > 0 && !slices.ContainsFunc(origin.LocalUses(file), func(use origin.Use) bool {
		return !use.By.Calls(api.File, "getAbsolutePath", "getCanonicalPath", "getPath")
	})
}

// isChanged reports whether a file is written or deleted where it is made.
func isChanged(file *model.Value) bool {
	return file.Creates("java.io.FileOutputStream") || file.Creates("java.io.FileWriter") || file.Calls(api.File, "delete") ||
		file.Calls("java.nio.file.Files", "delete", "deleteIfExists", "write", "writeString", "newOutputStream", "newBufferedWriter") ||
		(file.Type == api.File || file.Type == api.Path) && slices.ContainsFunc(file.Uses, func(use *model.Value) bool {
			return use.Callee != nil && use.Args[0] == file && isChanged(use)
		})
}

// explores reports whether a file's folder or age is asked for, or with checks set, whether the file exists.
func explores(file *model.Value, checks bool) bool {
	return slices.ContainsFunc(origin.LocalUses(file), func(use origin.Use) bool {
		by := use.By
		if by.Op == model.Return { // a getter's callers may watch it
			callers, _ := origin.Callers(by.Method())
			return slices.ContainsFunc(callers, func(call *model.Value) bool {
				return slices.ContainsFunc(call.Uses, func(v *model.Value) bool { return v.Calls(api.File, "lastModified") })
			})
		}
		return by.Calls(api.File, "getParent", "getParentFile", "lastModified") || by.Calls(api.Path, "getParent") ||
			checks && (by.Calls(api.File, "exists", "isFile", "isDirectory", "canRead") || by.Calls("java.nio.file.Files", "exists")) ||
			(by.Calls(api.Path, "toFile", "toAbsolutePath") || by.Calls(api.File, "getAbsoluteFile")) && explores(by, checks)
	})
}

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
	case isProtocolTest(by):
		return true
	case by.Calls(model.String):
		return !converts(use) && slices.ContainsFunc(by.Arguments(), isJarMark) || strings.HasPrefix(by.Callee.Name, "replace") && isJarMark(by.Args[1])
	case by.Calls(api.URL, "openConnection"):
		return slices.ContainsFunc(by.Uses, func(test *model.Value) bool { return test.Op == model.InstanceOf })
	}
	// A predicate that is not in view may be such a test.
	return by.Op == model.Call && by.Type == model.Boolean && !use.Followed && !use.IsReceiver() && !api.IsStandard(by) ||
		by.Calls(model.String, "equals") && isJarMark(by.Args[0])
}

func isProtocolTest(v *model.Value) bool {
	isUsed := func(use *model.Value) bool { return use.Op != model.Concat && !api.IsLogging(use) }
	return (v.Calls(api.URL, "getProtocol") || v.Calls(api.URI, "getScheme", "isOpaque")) && slices.ContainsFunc(v.Uses, isUsed)
}

func isJarMark(v *model.Value) bool {
	text, _ := origin.Literal(v)
	return strings.Contains(text, "!") || strings.Contains(text, "jar") || strings.Contains(text, "file")
}

// expectsJars reports whether the code around the use is ready for a jar in a way that does not involve this URL.
func expectsJars(use origin.Use, lookup *model.Value) bool {
	isReady := func(v *model.Value) bool {
		return v.Calls("java.nio.file.FileSystems", "newFileSystem", "getFileSystem") && use.By.Op == model.Call ||
			isProtocolTest(v) && origin.Of(v.Args[0]).Involves(func(p *origin.Path) bool { return origin.Same(p.Value, lookup) })
	}
	for _, method := range use.Methods() {
		if slices.ContainsFunc(origin.Reach(method), isReady) {
			return true
		}
	}
	failure := model.Type("java.lang.IllegalArgumentException")
	if use.By.Op == model.Call {
		failure = "java.nio.file.FileSystemNotFoundException"
	}
	return use.Type == api.URI && origin.TriesAnotherWay(use.By, failure, api.IsWork)
}

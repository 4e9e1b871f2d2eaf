package resources

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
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
			if countsOnFolder(use, lookup) || origin.IsInHandler(at) || followsMiss(lookup) || isSupplied(lookup) {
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
	opensURL := func(v *model.Value) bool {
		return api.OpensURL(v) || api.IsResource(v)
	}
	if origin.TriesAnotherWay(use.By, "java.io.FileNotFoundException", opensURL) {
		return true
	}
	failure := model.Type("java.lang.IllegalArgumentException")
	if use.By.Op == model.Call {
		failure = "java.nio.file.FileSystemNotFoundException"
	}
	return use.Type == api.URI && origin.TriesAnotherWay(use.By, failure, api.IsWork)
}

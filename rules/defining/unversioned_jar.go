package defining

import (
	"fmt"

	"cllint/internal/flow/api"
	"cllint/internal/flow/content"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// unversionedJar follows the bytes of each defineClass back to the stream of a jar entry, and that jar back to
// where it is opened. Jars that are opened elsewhere, and code that looks under META-INF/versions itself, are skipped.
var unversionedJar = &lint.Rule{
	ID:       "unversioned-jar",
	Faults:   []*lint.Fault{baseVersionOnly},
	Triggers: content.Triggers,
	Check:    checkUnversionedJar,
}

var baseVersionOnly = &lint.Fault{
	Level: lint.Note,
	Label: "opened without a runtime version",
	Why:   "a multi-release jar yields its base classes, and not those written for the running Java",
	Help:  "open it with new JarFile(file, true, ZipFile.OPEN_READ, JarFile.runtimeVersion())",
	Since: 9,
}

func checkUnversionedJar(pass *lint.Pass) {
	for define := range pass.Values() {
		bytes := api.DefinedBytes(define)
		if bytes == nil {
			continue
		}
		for _, stream := range content.Carriers(origin.Operand(define, bytes)) {
			if !stream.Calls("java.util.zip.ZipFile", "getInputStream") {
				continue
			}
			for _, jar := range unversionedJars(stream.To(stream.Args[0])) {
				if origin.UnderVersionTest(jar.Value) || origin.InNest(jar.Class(), "versions", api.IsText("META-INF/versions")) {
					continue
				}
				pass.Flag(lint.Finding{
					Fault: baseVersionOnly, At: jar.Span,
					Message: fmt.Sprintf("%s defines classes from a JarFile that ignores multi-release versions", define.Class()),
					Steps: []lint.Step{
						lint.Stepf(stream.Span, "an entry is read"),
						lint.Stepf(define.Span, "its bytes are defined here"),
					},
				})
			}
		}
	}
}

// unversionedJars returns where a jar is opened without a version, also if it is then kept in an array or a list.
func unversionedJars(jar *origin.Path) []*origin.Path {
	opened := jar.Find(opensUnversioned)
	for _, source := range jar.Sources() {
		for _, element := range source.Alternatives() {
			opened = append(opened, element.Find(opensUnversioned)...)
		}
	}
	return opened
}

func opensUnversioned(v *model.Value) bool {
	const withVersion = 4
	return v.Op == model.New && v.Callee.Owner == api.JarFile && len(v.Args) < withVersion
}

package usage

import (
	"fmt"
	"path"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/classpath"
	"cllint/internal/flow/definer"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
)

// badClasspathURL follows the URLs of each URLClassLoader back to where they are made. It reports a wildcard,
// a file: URL that ends in a constant with no extension and no slash, and File.toURL().
var badClasspathURL = &lint.Rule{
	ID:       "bad-classpath-url",
	Faults:   []*lint.Fault{wildcardURL, folderWithoutSlash, unescapedURL},
	Triggers: classpath.Triggers,
	Requires: classpath.Requires,
	Check:    checkBadClasspathURL,
}

var (
	wildcardURL = &lint.Fault{
		Level: lint.Warning,
		Label: "names a file that is called *",
		Why:   "only the java launcher expands wildcards, so the loader finds no class there",
		Help:  "list the folder, and pass one URL for each jar",
	}
	folderWithoutSlash = &lint.Fault{
		Level: lint.Warning,
		Label: "read as a jar",
		Why:   "a URL is taken for a folder only if it ends in a slash, so the loader finds no class there",
		Help:  "end the URL with a slash",
	}
	unescapedURL = &lint.Fault{
		Level: lint.Warning,
		Label: "does not escape the path",
		Why:   "the loader finds no class under a path that holds # or %",
		Help:  "use toURI().toURL()",
	}
)

func checkBadClasspathURL(pass *lint.Pass) {
	for _, entry := range classpath.Entries(pass) {
		if entry.Calls(api.File, "toURL") && !readsURLsItself(entry) {
			flagEntry(pass, unescapedURL, entry, "a URL from File.toURL()")
		}
		for _, url := range entry.Spellings {
			switch {
			case url.Holding("*") != nil:
				flagEntry(pass, wildcardURL, entry, fmt.Sprintf(`the wildcard "%s"`, url))
			case !entry.OfFile && lacksSlash(url):
				flagEntry(pass, folderWithoutSlash, entry, fmt.Sprintf(`the folder "%s" with no slash at its end`, url))
			}
		}
	}
}

// readsURLsItself reports whether the loader that gets an entry defines classes by its own code, which may well
// expect a path that is not escaped.
func readsURLsItself(entry classpath.Entry) bool {
	given := entry.Start()
	loader := given.Class().Lookup(given.Callee.Owner)
	return loader != nil && definer.Defines(loader)
}

// lacksSlash reports whether a file: URL is known to end in a whole name that has no extension.
func lacksSlash(url origin.Text) bool {
	_, isConstant := url.Constant()
	end := url.Suffix()
	return strings.HasPrefix(url.Prefix(), "file:") && (isConstant || strings.Contains(end, "/")) &&
		!strings.HasSuffix(end, "/") && !strings.HasSuffix(end, `\`) && path.Ext(end) == "" && end != "file:"
}

func flagEntry(pass *lint.Pass, fault *lint.Fault, entry classpath.Entry, what string) {
	at := entry.Value
	pass.Flag(lint.Finding{
		Fault: fault, At: at.Span,
		Message: fmt.Sprintf("%s gives a URLClassLoader %s", at.Class(), what),
		Steps:   entry.StepsTo(at, "the URL is given to the loader"),
	})
}

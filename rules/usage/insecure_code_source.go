package usage

import (
	"fmt"
	"strings"

	"cllint/internal/flow/classpath"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// insecureCodeSource follows the URLs of each URLClassLoader back to where they are made, and reports one whose
// scheme and host are constant, if the scheme has no integrity and the host is not this machine.
var insecureCodeSource = &lint.Rule{
	ID:       "insecure-code-source",
	Faults:   []*lint.Fault{codeInTheClear},
	Security: "8.1",
	Triggers: classpath.Triggers,
	Requires: classpath.Requires,
	Check:    checkInsecureCodeSource,
}

var codeInTheClear = &lint.Fault{
	Level: lint.Warning,
	Label: "code is fetched with no check of its integrity",
	Why:   "anyone on the network path can replace the classes, which then run with the program's rights (CWE-494)",
	Help:  "use https:, or download the jar and verify its signature or checksum first",
}

func checkInsecureCodeSource(pass *lint.Pass) {
	for _, entry := range classpath.Entries(pass) {
		if made := entry.Start(); made.Op == model.New && len(made.Uses) == 0 {
			continue // a loader that is dropped at once fetches nothing
		}
		for _, url := range entry.Spellings {
			if !entry.OfFile && isInsecure(url) {
				flagEntry(pass, codeInTheClear, entry, fmt.Sprintf(`the unencrypted URL "%s"`, url))
			}
		}
	}
}

func isInsecure(url origin.Text) bool {
	scheme, rest, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(url.Prefix()), "jar:"), "://")
	authority, _, _ := strings.Cut(rest, "/")
	host := authority[strings.LastIndexByte(authority, '@')+1:]
	return (scheme == "http" || scheme == "ftp") && host != "" && !isLoopback(host)
}

func isLoopback(hostAndPort string) bool {
	host, _, _ := strings.Cut(hostAndPort, ":")
	return host == "localhost" || strings.HasPrefix(hostAndPort, "[::1]") ||
		strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
}

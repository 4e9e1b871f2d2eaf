package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"cllint/internal/input"
)

// withholdWrites limits what a settings file that the user did not name can change, since it may have come with
// somebody else's code. It cannot turn fixing on, and its outputs must stay in its own folder.
func (s *Settings) withholdWrites(given *pflag.FlagSet) {
	withhold := func(flag, reason string) {
		s.Withheld = append(s.Withheld,
			fmt.Sprintf("%[1]s: %[2]s is ignored, since %[3]s; pass --%[2]s, or trust the file with --config %[1]s", s.Config, flag, reason))
	}
	if s.Fix && !given.Changed("fix") && !s.Diff {
		s.Fix = false
		withhold("fix", "it would change sources")
	}
	for _, output := range s.outputs() {
		if !IsFile(*output.path) || given.Changed(output.flag) {
			continue
		}
		*output.path = filepath.Clean(*output.path) // after a link, ".." would lead elsewhere than it seems to
		if reason := whyNotWrite(*output.path, filepath.Dir(s.Config)); reason != "" {
			*output.path = ""
			withhold(output.flag, reason)
		}
	}
}

// whyNotWrite returns what is wrong with a path for an output that is confined to a folder, or nothing.
func whyNotWrite(path, folder string) string {
	below, inside := realPathBelow(folder, path)
	switch {
	case !inside:
		return "it leads out of the file's folder"
	case slices.ContainsFunc(strings.Split(filepath.ToSlash(below), "/"), isVersionControl):
		return "it leads into the files of version control"
	case input.IsInput(below):
		return "it leads to Java code"
	}
	return ""
}

// isVersionControl reports whether a folder is one of those whose hooks and settings can run commands.
func isVersionControl(name string) bool {
	// Some file systems ignore case, and Windows also the dots and spaces at the end of a name.
	return slices.Contains([]string{".git", ".hg", ".jj", ".sl", ".svn"}, strings.ToLower(strings.TrimRight(name, ". ")))
}

package walk

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"cllint/internal/textfile"
)

// A Pattern is a glob in the style of .gitignore: with a slash it is matched against the path below its folder,
// and without one against any name.
type Pattern struct {
	base        string // the absolute path of its folder, with a slash at the end
	glob        string
	prefix      string // what every match starts with
	suffix      string // and ends with
	piece       string // and holds somewhere
	anchored    bool
	foldersOnly bool
	negated     bool
}

// NewPattern returns a pattern for the paths below a folder.
func NewPattern(folder, glob string) (Pattern, error) {
	glob = filepath.ToSlash(glob)
	if !doublestar.ValidatePattern(glob) {
		return Pattern{}, fmt.Errorf("malformed glob %q", glob)
	}
	base := Absolute(folder)
	for strings.HasPrefix(glob, "../") {
		base, glob = path.Dir(base), "./"+glob[len("../"):]
		if strings.HasPrefix(glob, "./../") {
			glob = glob[len("./"):]
		}
	}
	if below, absolute := strings.CutPrefix(glob, base+"/"); absolute {
		glob = "/" + below
	} else if strings.HasPrefix(glob, "./") {
		glob = glob[len("."):]
	}
	return newPattern(base, glob), nil
}

func newPattern(folder, glob string) Pattern {
	p := Pattern{base: strings.TrimSuffix(folder, "/") + "/"}
	glob, p.foldersOnly = strings.CutSuffix(glob, "/")
	if rest, anywhere := strings.CutPrefix(glob, "**/"); anywhere && !strings.Contains(rest, "/") {
		glob = rest
	}
	p.anchored, p.glob = strings.Contains(glob, "/"), strings.TrimPrefix(glob, "/")
	if strings.HasSuffix(p.glob, "/**") {
		p.glob += "/*" // everything inside, but not the folder itself
	}
	const special = `*?[]{}\`
	p.prefix, p.suffix = p.glob, strings.TrimPrefix(p.glob[strings.LastIndexAny(p.glob, special)+1:], "/")
	if first := strings.IndexAny(p.glob, special); first >= 0 {
		p.prefix = p.glob[:first]
	}
	p.piece = longestLiteral(p.glob)
	return p
}

// longestLiteral returns the longest part of a name that a glob spells out, such as "target" for **/target/**.
func longestLiteral(glob string) (longest string) {
	if strings.ContainsAny(glob, `[{\`) { // within or after which a letter need not stand for itself
		return ""
	}
	for piece := range strings.FieldsFuncSeq(glob, func(r rune) bool { return r == '*' || r == '?' || r == '/' }) {
		if len(piece) > len(longest) {
			longest = piece
		}
	}
	return longest
}

func (p *Pattern) matches(absolute, name string, isFolder bool) bool {
	if p.foldersOnly && !isFolder || !strings.HasSuffix(name, p.suffix) && !p.anchored {
		return false
	}
	below, inside := strings.CutPrefix(absolute, p.base)
	if !p.anchored {
		below = name
	} else if !inside {
		return false
	}
	return strings.HasPrefix(below, p.prefix) && strings.HasSuffix(below, p.suffix) && strings.Contains(below, p.piece) &&
		doublestar.MatchUnvalidated(p.glob, below)
}

// Patterns is a list in which the last match decides.
type Patterns []Pattern

func (ps Patterns) match(absolute, name string, isFolder bool) bool {
	for i := range slices.Backward(ps) {
		if ps[i].matches(absolute, name, isFolder) {
			return !ps[i].negated
		}
	}
	return false
}

// Cover reports whether the patterns match a file, or a folder or archive that it is in.
func (ps Patterns) Cover(file string) bool {
	return len(ps) > 0 && ps.cover(strings.ReplaceAll(Absolute(file), "!/", "/"), false)
}

func (ps Patterns) cover(absolute string, isFolder bool) bool {
	// The names of the folders above a pattern's own are none of its business.
	above := func(p Pattern) bool { return strings.HasPrefix(p.base, absolute+"/") }
	for ; path.Dir(absolute) != absolute && !slices.ContainsFunc(ps, above); absolute, isFolder = path.Dir(absolute), true {
		if ps.match(absolute, path.Base(absolute), isFolder) {
			return true
		}
	}
	return false
}

var literalBraces = strings.NewReplacer("{", `\{`, "}", `\}`)

// withIgnoreFile returns the patterns followed by those of an ignore file for a folder. As for git, a file that
// cannot be read has none.
func (ps Patterns) withIgnoreFile(folder, file string) Patterns {
	text, _ := textfile.Read(file)
	ps = slices.Clip(ps)
	for line := range strings.Lines(string(text)) {
		line = strings.TrimRight(line, "\r\n")
		if !strings.HasSuffix(line, `\ `) {
			line = strings.TrimRight(line, " ")
		}
		glob, negated := strings.CutPrefix(line, "!")
		if glob = literalBraces.Replace(glob); glob != "" && line[0] != '#' && doublestar.ValidatePattern(glob) {
			ps = append(ps, newPattern(folder, glob))
			ps[len(ps)-1].negated = negated
		}
	}
	return ps
}

// inheritedIgnores returns the ignore rules that the repository above a folder sets for it, and whether they ignore
// the folder itself.
func inheritedIgnores(folder string) (rules Patterns, ignored bool) {
	root, found := RepositoryRoot(folder)
	if !found {
		return nil, false
	}
	rules = rules.withIgnoreFile(root, root+"/.git/info/exclude")
	at := root
	for name := range strings.FieldsFuncSeq(folder[len(root):], func(r rune) bool { return r == '/' }) {
		rules = rules.withIgnoreFile(at, at+"/.gitignore")
		if at = path.Join(at, name); rules.match(at, name, true) {
			return nil, true
		}
	}
	return rules, false
}

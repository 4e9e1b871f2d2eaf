package walk

import (
	"os"
	"path"
	"path/filepath"
)

// Absolute returns the absolute form of a path, with forward slashes.
func Absolute(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	return filepath.ToSlash(name)
}

// RepositoryRoot returns the absolute path of the git work tree that holds a folder.
func RepositoryRoot(folder string) (root string, found bool) {
	for root = Absolute(folder); ; root = path.Dir(root) {
		if _, err := os.Lstat(path.Join(root, ".git")); err == nil {
			return root, true
		}
		if path.Dir(root) == root || path.Dir(root) == "." {
			return "", false
		}
	}
}

// A Relativizer names paths as seen from one folder.
type Relativizer struct{ from, current string }

// RelativeTo returns a relativizer for a folder.
func RelativeTo(folder string) Relativizer { return Relativizer{Absolute(folder), Absolute(".")} }

// Path returns the path as seen from the folder, with forward slashes.
func (r Relativizer) Path(name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(r.current, name)
	}
	if relative, err := filepath.Rel(r.from, name); err == nil {
		name = relative
	}
	return filepath.ToSlash(name)
}

// join is path.Join for a clean folder and a plain name.
func join(folder, name string) string {
	switch {
	case folder == ".":
		return name
	case folder[len(folder)-1] == '/':
		return folder + name
	}
	return folder + "/" + name
}

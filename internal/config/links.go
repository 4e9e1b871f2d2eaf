package config

import (
	"os"
	"path/filepath"

	"cllint/internal/walk"
)

// useRealFolder makes the process forget the links that the shell came by, if they hide the repository that the working
// directory is in. Git looks for it above the real folder too.
func useRealFolder() {
	real := realPath(".")
	if filepath.ToSlash(real) == walk.Absolute(".") {
		return
	}
	named, known := walk.RepositoryRoot(".")
	if root, found := walk.RepositoryRoot(real); found && (!known || filepath.ToSlash(realPath(named)) != root) {
		os.Unsetenv("PWD")
	}
}

// inRepository returns a path as it is spelt below the repository's root, if it gets there by other links than the
// working directory does. Reports and fingerprints would otherwise take it for a path outside.
func inRepository(path string) string {
	if !filepath.IsAbs(path) {
		return path
	}
	root, found := walk.RepositoryRoot(".")
	if !found || filepath.IsLocal(walk.RelativeTo(root).Path(path)) {
		return path
	}
	if below, inside := realPathBelow(root, path); inside {
		return filepath.Join(root, below)
	}
	return path
}

// realPath returns the absolute path that one leads to once links are followed. Its end need not exist.
func realPath(path string) string {
	if !filepath.IsAbs(path) {
		if current, err := os.Getwd(); err == nil {
			path = filepath.Join(realPath(current), path)
		}
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// realPathBelow returns where in a folder a path leads, if it leads inside.
func realPathBelow(folder, path string) (below string, inside bool) {
	below, err := filepath.Rel(realPath(folder), realPath(path))
	return below, err == nil && filepath.IsLocal(below)
}

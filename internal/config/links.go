package config

import (
	"os"
	"path/filepath"
)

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

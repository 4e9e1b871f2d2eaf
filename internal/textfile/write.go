package textfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write replaces a file with what fill writes, or leaves it as it was. An existing file keeps its permissions
// and, where the system allows, its owner. A link is followed, and a device or pipe is simply written to.
func Write(path string, fill func(io.Writer) error) error {
	if err := write(path, fill); err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err // it may name the temporary file
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// isOpenStream reports whether a path names a stream of this process, which may lead to a log that must not be replaced.
func isOpenStream(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/")
}

func write(path string, fill func(io.Writer) error) error {
	existing, err := os.Stat(path)
	if err == nil && (!existing.Mode().IsRegular() || isOpenStream(path)) {
		device, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(device), device.Close())
	}
	if err == nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".cllint-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if existing != nil {
		keepOwner(draft, existing)
		err = draft.Chmod(existing.Mode().Perm())
	}
	if err := errors.Join(err, fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

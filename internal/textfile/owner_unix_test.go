//go:build unix

package textfile

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAReplacedFileKeepsItsOwner(t *testing.T) {
	path := filepath.Join(t.TempDir(), "A.java")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	const other = 1234
	if err := os.Chown(path, other, other); err != nil {
		t.Skip("only root can give a file away")
	}
	if err := Write(path, func(io.Writer) error { return nil }); err != nil {
		t.Fatal(err)
	}
	var stat syscall.Stat_t
	if err := syscall.Stat(path, &stat); err != nil || stat.Uid != other || stat.Gid != other {
		t.Errorf("the owner is %d:%d: %v", stat.Uid, stat.Gid, err)
	}
}

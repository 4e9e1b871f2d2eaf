//go:build unix

package textfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner stops root, as in a container, from taking a user's file from them. Other users may not be allowed to.
func keepOwner(draft *os.File, existing fs.FileInfo) {
	if stat, ok := existing.Sys().(*syscall.Stat_t); ok {
		_ = draft.Chown(int(stat.Uid), int(stat.Gid))
	}
}

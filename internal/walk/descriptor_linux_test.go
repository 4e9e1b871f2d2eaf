package walk

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func TestBatchesCloseSpentDescriptorsOnly(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "A.java")
	if err := os.WriteFile(path, []byte("class A {}"), 0o666); err != nil {
		t.Fatal(err)
	}
	countOpen := func() int {
		open, err := os.ReadDir("/proc/self/fd")
		if err != nil {
			t.Fatal(err)
		}
		return len(open)
	}
	before := countOpen()
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			folder := NewReader(dir)
			defer folder.Close()
			var buffer []byte
			for range 500 {
				other, err := os.Open(path) // lies among the spent ones
				if err == nil {
					buffer, err = folder.Read("A.java", buffer, 100)
				}
				if err == nil {
					err = other.Close()
				}
				if err != nil || string(buffer) != "class A {}" {
					t.Errorf("read %q: %v", buffer, err)
					return
				}
			}
		})
	}
	workers.Wait()
	if left := countOpen() - before; left > closedTogether {
		t.Errorf("%d descriptors are left open", left)
	}
}

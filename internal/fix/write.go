package fix

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/sync/errgroup"

	"cllint/internal/textfile"
)

// encoded returns the bytes of the file now, and after the change.
func (c Change) encoded(encoding textfile.Encoding) (before, after []byte, err error) {
	if before, err = os.ReadFile(c.Path); err != nil {
		return nil, nil, err
	}
	if text, err := encoding.Decode(before); err != nil || !bytes.Equal(text, c.Old) {
		return nil, nil, errors.New("it has changed since it was read")
	}
	if same, err := encoding.Encode(c.Old, before); err != nil || !bytes.Equal(same, before) {
		return nil, nil, errors.New("it has bytes that are not valid in its encoding, which would be lost")
	}
	after, err = encoding.Encode(c.New, before)
	return before, after, err
}

// Write replaces the changed files, each atomically. If any of them cannot be changed faithfully, none is,
// since one fix may span several.
func Write(changes []Change, encoding textfile.Encoding) error {
	contents := make([][]byte, len(changes))
	for i, change := range changes {
		var err error
		if _, contents[i], err = change.encoded(encoding); err != nil {
			return fmt.Errorf("cannot fix %s: %w; no file was changed", change.Path, err)
		}
	}
	writing, failed := errgroup.WithContext(context.Background())
	writing.SetLimit(filesAtOnce)
	for i, change := range changes {
		if failed.Err() == nil {
			writing.Go(func() error { return change.write(contents[i], encoding) })
		}
	}
	return writing.Wait()
}

// filesAtOnce is how many are written together. Most of the time goes to waiting for the disk, which they can share.
const filesAtOnce = 16

func (c Change) write(content []byte, encoding textfile.Encoding) error {
	if _, _, err := c.encoded(encoding); err != nil { // the earlier files took time to write
		return fmt.Errorf("cannot fix %s: %w", c.Path, err)
	}
	return textfile.Write(c.Path, func(w io.Writer) error { _, err := w.Write(content); return err })
}

// Patch returns a change as git would show it, for a file of the given name. It is a patch to the file's own bytes.
func (c Change) Patch(name string, encoding textfile.Encoding) (string, error) {
	before, after, err := c.encoded(encoding)
	if err != nil {
		return "", fmt.Errorf("cannot fix %s: %w", c.Path, err)
	}
	edits := udiff.Lines(string(before), string(after))
	return udiff.ToUnified(label("a/"+name), label("b/"+name), string(before), edits, udiff.DefaultContextLines)
}

// label writes a path as git does in a patch: quoted if it has odd characters, and followed by a tab if it has spaces.
func label(path string) string {
	if strings.ContainsFunc(path, func(r rune) bool { return r < ' ' || r == 0x7f || r == '"' || r == '\\' }) {
		var quoted strings.Builder
		for _, c := range []byte(path) {
			if c < ' ' || c >= 0x7f || c == '"' || c == '\\' {
				fmt.Fprintf(&quoted, `\%03o`, c)
			} else {
				quoted.WriteByte(c)
			}
		}
		return `"` + quoted.String() + `"`
	}
	if strings.Contains(path, " ") {
		return path + "\t"
	}
	return path
}

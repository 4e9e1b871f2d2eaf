// Package ziptest makes archives in memory, for tests.
package ziptest

import (
	"archive/zip"
	"bytes"
	"testing"
)

// A Member is a file to pack. It is stored as it is unless its header gives a method.
type Member struct {
	zip.FileHeader
	Content []byte
}

// Deflated returns a member that is to be compressed.
func Deflated(name string, content []byte) Member {
	return Member{zip.FileHeader{Name: name, Method: zip.Deflate}, content}
}

// Pack returns an archive of the members, in order.
func Pack(t testing.TB, members ...Member) []byte {
	t.Helper()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, member := range members {
		out, err := writer.CreateHeader(&member.FileHeader)
		if err == nil {
			_, err = out.Write(member.Content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

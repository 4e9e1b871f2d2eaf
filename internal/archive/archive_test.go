package archive

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/klauspost/compress/zip"
)

// A launcher script before the archive, and an extra field longer than is read ahead, both move a member's data.
func TestMembersAreFoundFromTheirOwnHeaders(t *testing.T) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	texts := map[string]string{"plain": "first", "padded": strings.Repeat("second", 99), "damaged": "third"}
	for _, header := range []zip.FileHeader{
		{Name: "plain"},
		{Name: "padded", Method: zip.Deflate, Extra: append([]byte{0xfe, 0xca, 200, 0}, make([]byte, 200)...)},
		{Name: "damaged"},
	} {
		member, err := writer.CreateHeader(&header)
		if err == nil {
			_, err = member.Write([]byte(texts[header.Name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	data := append([]byte("#!/bin/sh\n"), packed.Bytes()...)
	data[bytes.LastIndex(data, []byte("PK\x03\x04"))] = 'X'

	contents := &Contents{archive: New("a.jar"), data: bytes.NewReader(data), size: int64(len(data))}
	members, err := contents.List(func(string) bool { return true })
	if err != nil || len(members) != len(texts) {
		t.Fatalf("listed %d members: %v", len(members), err)
	}
	for _, member := range members {
		got, err := new(Inflater).Read(contents, member, nil)
		if member.Name == "damaged" && !errors.Is(err, ErrCorrupt) || member.Name != "damaged" && string(got) != texts[member.Name] {
			t.Errorf("%s: got %q, %v", member.Name, got, err)
		}
	}
}

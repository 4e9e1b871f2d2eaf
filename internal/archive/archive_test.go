package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cllint/internal/ziptest"
)

// A launcher script before the archive, and an extra field longer than is read ahead, both move a member's data.
func TestMembersAreFoundFromTheirOwnHeaders(t *testing.T) {
	var toPack []ziptest.Member
	texts := map[string]string{"plain": "first", "padded": strings.Repeat("second", 99), "damaged": "third"}
	for _, header := range []zip.FileHeader{
		{Name: "plain"},
		{Name: "padded", Method: zip.Deflate, Extra: append([]byte{0xfe, 0xca, 200, 0}, make([]byte, 200)...)},
		{Name: "damaged"},
	} {
		toPack = append(toPack, ziptest.Member{FileHeader: header, Content: []byte(texts[header.Name])})
	}
	data := append([]byte("#!/bin/sh\n"), ziptest.Pack(t, toPack...)...)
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

func pack(t *testing.T, method uint16, files map[string][]byte) []byte {
	var members []ziptest.Member
	for name, content := range files {
		members = append(members, ziptest.Member{FileHeader: zip.FileHeader{Name: name, Method: method}, Content: content})
	}
	return ziptest.Pack(t, members...)
}

func list(t *testing.T, a *Archive) []Member {
	contents, err := a.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer contents.Close()
	members, err := contents.List(func(string) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	return members
}

// jarIn saves an ear, and returns the one jar in its one war.
func jarIn(t *testing.T, ear []byte) *Archive {
	a := New(filepath.Join(t.TempDir(), "app.ear"))
	err := os.WriteFile(a.Path, ear, 0o666)
	for depth := 0; depth < 2 && err == nil; depth++ {
		a, err = a.Nested(list(t, a)[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnyMemberOfANestedArchiveLoadsInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	classes := map[string][]byte{}
	for i := range 150 {
		content := make([]byte, random.IntN(20_000))
		for j := range content {
			content[j] = byte(random.IntN(40))
		}
		classes[fmt.Sprint(i)] = content
	}
	for _, methods := range [][3]uint16{{zip.Deflate, zip.Deflate, zip.Deflate}, {zip.Store, zip.Deflate, zip.Store}, {zip.Deflate, zip.Store, zip.Deflate}} {
		war := pack(t, methods[1], map[string][]byte{"lib.jar": pack(t, methods[2], classes)})
		a := jarIn(t, pack(t, methods[0], map[string][]byte{"app.war": war}))
		members := list(t, a)
		for _, i := range random.Perm(len(classes)) {
			if got, err := a.Load(members[i]); err != nil || !bytes.Equal(got, classes[members[i].Name]) {
				t.Fatalf("%v: member %s differs: %v", methods, members[i].Name, err)
			}
		}
		if checkpoints := len(a.checkpoints) + len(a.parent.checkpoints); checkpoints < 4 {
			t.Errorf("%v: only %d checkpoints, so little was resumed", methods, checkpoints)
		}
	}
}

func TestAMemberThatRunsPastItsStatedSizeIsCorrupt(t *testing.T) {
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		data := pack(t, method, map[string][]byte{"a": []byte("some text that hardly compresses at all: 0123456789")})
		contents := &Contents{archive: New("a.jar"), data: bytes.NewReader(data), size: int64(len(data))}
		members, err := contents.List(func(string) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		if _, err := new(Inflater).Read(contents, members[0], nil); err != nil {
			t.Errorf("method %d, whole: %v", method, err)
		}
		members[0].compressed -= 12
		if _, err := new(Inflater).Read(contents, members[0], nil); !errors.Is(err, ErrCorrupt) {
			t.Errorf("method %d, cut: got %v", method, err)
		}
	}
}

func TestALargeArchiveTakesItsTurnInsideAnotherThatIsReadInPlace(t *testing.T) {
	jar := pack(t, zip.Store, map[string][]byte{"padding": make([]byte, largeNested)})
	war := pack(t, zip.Deflate, map[string][]byte{"lib.jar": jar})
	// Bytes before an archive are no part of it, as with a launcher script.
	a := jarIn(t, pack(t, zip.Deflate, map[string][]byte{"app.war": append(make([]byte, largeNested), war...)}))
	isTaken := func() bool {
		if !largeNestedInUse.TryLock() {
			return true
		}
		largeNestedInUse.Unlock()
		return false
	}
	contents, err := a.Open()
	if err != nil {
		t.Fatal(err)
	}
	whileOpen := isTaken()
	if contents.Close(); !whileOpen || isTaken() {
		t.Errorf("the turn is taken: %v while open, %v after", whileOpen, isTaken())
	}
}

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"cllint/internal/jvmtest"
	"cllint/internal/savedas"
)

var update = flag.Bool("update", false, "rewrite the expected output in scripts and docs")

// root is the checkout.
var root, _ = filepath.Abs("../..")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cllint": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(root, "testdata/scripts"), UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "sample": sample, "resave": resave, "pack": pack, "javac": javac,
		},
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			return nil
		},
	})
}

type testKey struct{}

// status N COMMAND... runs a command that must exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if exit, failed := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); failed {
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", got, args[0])
	}
}

// sample NAME FOLDER copies a class of testdata/samples.
func sample(ts *testscript.TestScript, _ bool, args []string) {
	text, err := os.ReadFile(filepath.Join(root, "testdata/samples", args[0]+".java"))
	ts.Check(err)
	save(ts, path.Join(args[1], args[0]+".java"), text)
}

func save(ts *testscript.TestScript, file string, data []byte) {
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(file)), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(file), data, 0o666))
}

// resave FORM FILE saves a file again as some editor would.
func resave(ts *testscript.TestScript, _ bool, args []string) {
	save(ts, args[1], savedas.Forms[args[0]](ts.ReadFile(args[1])))
}

func javac(ts *testscript.TestScript, _ bool, args []string) {
	jvmtest.Require(ts.Value(testKey{}).(testing.TB))
	ts.Check(ts.Exec("javac", args...))
}

// pack [-FORM] ARCHIVE PATH[=NAME]... makes an archive of files and folders.
func pack(ts *testscript.TestScript, _ bool, args []string) {
	form := ""
	if strings.HasPrefix(args[0], "-") {
		form, args = args[0], args[1:]
	}
	prefixes := map[string]string{"-launcher": "#!/bin/sh\nexec java -jar \"$0\"\n", "-jmod": "JM\x01\x00"}
	data := bytes.NewBufferString(prefixes[form])
	archive := zip.NewWriter(data)
	add := func(name string, content []byte) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if form == "-store" {
			header.Method = zip.Store
		}
		member, err := archive.CreateHeader(header)
		ts.Check(err)
		_, err = member.Write(content)
		ts.Check(err)
	}
	for i := 0; form == "-zip64" && i < 1<<16; i++ {
		add(fmt.Sprint("folder", i, "/"), nil)
	}
	for _, item := range args[1:] {
		from, name, _ := strings.Cut(item, "=")
		ts.Check(filepath.WalkDir(ts.MkAbs(from), func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				below, _ := filepath.Rel(ts.MkAbs(from), file)
				add(path.Join(name, filepath.ToSlash(below)), []byte(ts.ReadFile(file)))
			}
			return err
		}))
	}
	ts.Check(archive.Close())
	save(ts, args[0], data.Bytes())
}

package input

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"sync"

	"cllint/bytecode"
	"cllint/internal/archive"
	"cllint/internal/walk"
	"cllint/javaparse"
	"cllint/model"
)

type kind uint8

const (
	otherFile kind = iota
	sourceFile
	classFile
	archiveFile
)

func kindOf(name string) kind {
	if strings.HasSuffix(name, ".class") { // which is asked thrice of nearly every member of an archive
		return classFile
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".java":
		return sourceFile
	case ".class":
		return classFile
	case ".jar", ".war", ".ear", ".aar", ".jmod", ".zip":
		return archiveFile
	}
	return otherFile
}

// IsInput reports whether a file has the name of a source, a class file or an archive.
func IsInput(name string) bool { return kindOf(name) != otherFile }

// stem returns a file's name without its folder and extension.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// An entry is a source or class file that may never be loaded.
type entry struct {
	archive.Member                  // its Name is the path, for a file on disk
	archive        *archive.Archive // nil on disk
	*notes
	loading model.Lazy[*loading]
	next    int32 // on the same shelf, in the same bucket
	kind    kind
	role    Role
	library bool
}

// loading is apart from its entry, since few are ever loaded.
type loading struct {
	once sync.Once
	file *model.File
}

func newLoading() *loading { return &loading{} }

func (e *entry) isSource() bool { return e.kind == sourceFile }

// isCopy reports whether an identical class file stands for this one.
func (e *entry) isCopy() bool { return e.first != e }

func (e *entry) path() string {
	if e.archive == nil {
		return e.Name
	}
	return e.archive.Path + "!/" + e.Name
}

// container returns the path of the entry's archive, or else its own.
func (e *entry) container() string {
	if e.archive == nil {
		return e.Name
	}
	return e.archive.Path
}

// root returns the folder or archive that a loaded entry's package starts in.
func (e *entry) root() string {
	folder := path.Dir(e.path())
	if file := e.first.loading.Get(newLoading).file; file != nil && len(file.Classes) > 0 {
		packageFolder := strings.ReplaceAll(file.Classes[0].Name.Package(), ".", "/")
		if above, found := strings.CutSuffix("/"+folder, "/"+packageFolder); found && packageFolder != "" {
			return path.Clean(strings.TrimPrefix(above, "/"))
		}
	}
	return folder
}

func (e *entry) read() ([]byte, error) {
	if e.archive != nil {
		if e.Size > MaxFileSize {
			return nil, errTooLarge
		}
		return e.archive.Load(e.Member)
	}
	size := e.Size
	if size == 0 { // it has only been listed
		if info, err := os.Stat(e.Name); err == nil {
			size = min(info.Size(), MaxFileSize)
		}
	}
	return walk.ReadFile(e.Name, make([]byte, 0, size+1), MaxFileSize)
}

// text returns the text of a source file, given its bytes.
func (in *Input) text(e *entry, data []byte) ([]byte, error) {
	if text, edited := in.options.Overlay[e.Name]; edited && e.archive == nil {
		return text, nil
	}
	text, err := in.options.Encoding.Decode(data)
	if err == nil && bytes.IndexByte(text[:min(len(text), 2)], 0) >= 0 {
		err = errors.New("the file is not text, or is UTF-16 with no byte order mark; see --encoding")
	}
	return text, err
}

// load gives an entry to its front end, once. It returns nil for a file that cannot be read.
func (in *Input) load(e *entry) *model.File {
	e = e.first
	l := e.loading.Get(newLoading)
	l.once.Do(func() {
		file := &model.File{Path: e.path(), Library: e.library}
		in.entries.Store(file, e)
		if err := in.parse(e, file); err == nil {
			l.file = file
		} else if e.role != Supporting || e.library {
			in.fail(file.Path, err)
		}
	})
	return l.file
}

func (in *Input) parse(e *entry, file *model.File) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	data := e.extras().kept
	if data == nil {
		if data, err = e.read(); err != nil {
			return err
		}
	}
	if e.kind == classFile {
		return bytecode.Load(in.Program, file, data)
	}
	if file.Text, err = in.text(e, data); err != nil {
		return err
	}
	return javaparse.Load(in.Program, file)
}

// classes returns the classes of an entry, unless it is the compiled form of a source file that is in view.
func (in *Input) classes(e *entry) []*model.Class {
	file := in.load(e)
	if file == nil || e.kind == classFile && in.hasSource(file) {
		return nil
	}
	return file.Classes
}

func (in *Input) hasSource(compiled *model.File) bool {
	class := compiled.Classes[0]
	if in.Sources == 0 || class.Language != model.Java {
		return false
	}
	top := class.Name.TopLevel()
	for _, key := range [...]string{top.Unqualified(), stem(compiled.SourceName)} {
		for _, e := range in.checked.under(key, (*entry).isSource) {
			if declared(in.load(e), top) != nil {
				return true
			}
		}
	}
	return false
}

func declared(file *model.File, name model.Type) *model.Class {
	if file != nil {
		for _, class := range file.Classes {
			if class.Name == name {
				return class
			}
		}
	}
	return nil
}

// StillParses reports whether a new text for a source file has no more syntax errors than the old.
func StillParses(file *model.File, text []byte) bool {
	count := javaparse.CountErrors(text)
	return count == 0 || count <= javaparse.CountErrors(file.Text)
}

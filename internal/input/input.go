// Package input turns paths into a [model.Program] that loads its classes on demand.
//
// Every file is read once, to note which of the rules' words it holds and which names it extends. Only the files
// that those notes, or the analysis, call for are read again and given to a front end.
package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"cllint/internal/textfile"
	"cllint/internal/walk"
	"cllint/model"
)

// MaxFileSize is the size of the largest source or class file that is read.
const MaxFileSize = 32 << 20

var errTooLarge = fmt.Errorf("the file is over the limit of %d MB", MaxFileSize>>20)

// Options say what to read.
type Options struct {
	Paths     []string
	Classpath []string
	Exclude   walk.Patterns
	NoIgnore  bool
	Encoding  textfile.Encoding
	// Triggers are those that the program will be asked about.
	Triggers []model.Trigger
	// Exhaustive loads every file, whatever words it holds.
	Exhaustive bool
	// Overlay gives the text to use in place of some source files, by path.
	Overlay map[string][]byte
	// Progress, if set, counts the files read so far.
	Progress *atomic.Int64
}

// An Input is the code that a run is about. It is the [model.Index] of its program.
type Input struct {
	Program *model.Program
	// Sources and Classes count the files to check, and Skipped the paths that were ignored or excluded.
	Sources, Classes, Skipped int

	options      Options
	folders      []string // those that were named
	noting       sync.Once
	words        vocabulary
	checked      *shelf
	surroundings func() *shelf // the rest of the repository, if files were named one by one; else nil
	classpath    func() *shelf
	entries      model.Cache[*model.File, *entry]
	candidates   model.Cache[string, []*model.Class]
	shipped      model.Cache[shipment, bool]
	loaders      func() loaderSet
	sourceFiles  func() map[string][]string

	mu       sync.Mutex
	failures []Failure
}

// A Failure is a file that could not be read.
type Failure struct{ Path, Cause string }

// ErrNoInput is the error for paths that hold nothing to check.
var ErrNoInput = errors.New("no Java sources, class files or archives")

// Open reads the paths. It fails if one of them cannot be read, but not for a file that a walk meets.
func Open(options Options) (*Input, error) {
	in := &Input{options: options, words: newVocabulary(options.Triggers)}
	in.Program = model.NewProgram(in)
	in.Program.Exhaustive = options.Exhaustive
	in.classpath = sync.OnceValue(in.listClasspath)
	in.loaders = sync.OnceValue(in.findLoaders)
	in.sourceFiles = sync.OnceValue(in.listSourceFiles)

	folders, files, err := in.sortPaths()
	if err != nil {
		return nil, err
	}
	in.folders = folders
	s := in.newScan()
	s.readNamed(files)
	for _, folder := range folders {
		s.readFolder(folder)
	}
	in.checked = s.shelve()
	for _, failure := range in.failures {
		if slices.Contains(files, failure.Path) || slices.Contains(folders, failure.Path) {
			return nil, fmt.Errorf("cannot read %s: %s", failure.Path, failure.Cause)
		}
	}
	if len(folders) > 0 && len(files)+len(in.checked.entries)+len(in.failures) == 0 {
		return nil, in.explainEmpty(folders)
	}
	for _, e := range in.checked.entries {
		if e.isSource() {
			in.Sources++
		} else {
			in.Classes++
		}
	}
	if i := slices.IndexFunc(files, func(file string) bool { return kindOf(file) == sourceFile }); i >= 0 {
		in.surroundings = sync.OnceValue(func() *shelf { return in.listSurroundings(files[i]) })
	}
	return in, nil
}

// sortPaths tells the named folders from the named files, and leaves out the files that are excluded.
func (in *Input) sortPaths() (folders, files []string, err error) {
	for _, path := range in.options.Classpath {
		if _, err := os.Stat(classpathRoot(path)); err != nil {
			return nil, nil, fmt.Errorf("cannot read the class path entry %s: %s", path, causeOf(err))
		}
	}
	for _, path := range in.options.Paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot read %s: %s", cmp.Or(path, `""`), causeOf(err))
		}
		switch path = filepath.ToSlash(filepath.Clean(path)); {
		case info.IsDir():
			folders = append(folders, path)
		case in.options.Exclude.Cover(path):
			in.Skipped++
		case kindOf(path) == otherFile:
			return nil, nil, fmt.Errorf("%s is not a Java source, a class file or an archive", path)
		case !info.Mode().IsRegular():
			return nil, nil, fmt.Errorf("cannot read %s: %w", path, walk.ErrIrregular)
		default:
			files = append(files, path)
		}
	}
	return folders, files, nil
}

func (in *Input) explainEmpty(folders []string) error {
	err := fmt.Errorf("%w in %s", ErrNoInput, strings.Join(folders, ", "))
	if in.Skipped > 0 {
		return fmt.Errorf("%w, but some paths are ignored or excluded; see --no-ignore and --exclude", err)
	}
	return err
}

func (in *Input) fail(path string, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.failures = append(in.failures, Failure{path, causeOf(err)})
}

func causeOf(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if errors.Is(err, walk.ErrTooLarge) {
		err = errTooLarge
	}
	return err.Error()
}

// Failures returns the files that could not be read so far, sorted.
func (in *Input) Failures() []Failure {
	in.mu.Lock()
	defer in.mu.Unlock()
	slices.SortFunc(in.failures, func(a, b Failure) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.Cause, b.Cause))
	})
	in.failures = slices.Compact(in.failures)
	return slices.Clone(in.failures)
}

// A Role says what a file is to the user.
type Role uint8

// The roles of a file.
const (
	Own        Role = iota
	Vendored        // in an archive that a walk met among sources
	Supporting      // read only for the sake of other files
)

// Role returns the role of one of the program's files.
func (in *Input) Role(file *model.File) Role { return in.entryOf(file).role }

// Module returns the source root, class folder or archive that holds a file.
func (in *Input) Module(file *model.File) string { return in.entryOf(file).root() }

// InArchive reports whether a file is a member of an archive.
func (in *Input) InArchive(file *model.File) bool { return in.entryOf(file).archive != nil }

func (in *Input) entryOf(file *model.File) *entry {
	e, _ := in.entries.Load(file)
	return e
}

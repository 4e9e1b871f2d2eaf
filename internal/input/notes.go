package input

import (
	"bytes"
	"hash/maphash"
	"iter"
	"strings"

	"cllint/bytecode"
	"cllint/javaparse"
)

// notes are what is remembered of a file from reading it once. Identical class files share theirs.
type notes struct {
	// first is the entry that stands for all which have these notes, once they are on a shelf.
	first *entry
	key   key
	// namedAsLoader says that the name ends in "ClassLoader".
	namedAsLoader bool
	// pkg hashes the package of a source file. It is 0 if that is not known.
	pkg nameHash
	// extendsLoaderByName says that the name of one of the supertypes ends in "ClassLoader".
	extendsLoaderByName bool
	// supertypes hashes the simple names that the file's classes may extend or implement.
	supertypes []nameHash
	// triggers holds those of the vocabulary that may select something in the file.
	triggers triggerSet
	// nest is the key of the top-level class around a class file that holds any.
	nest key
	more *extras
}

// extras are the notes that few files have.
type extras struct {
	// used hashes the simple names of the classes that the file may name, if it speaks of a loader at all.
	used []nameHash
	// kept is the content of a class file that is likely to be needed, which saves inflating it again.
	kept []byte
}

func (n *notes) extras() extras {
	if n.more == nil {
		return extras{}
	}
	return *n.more
}

// A key is a hash so long that two names do not share one.
type key uint64

func keyOf(name string) key { return key(maphash.String(hashSeed, name)) }

// name notes what finds a file on its shelf: a class's binary name, or a source file's name without the extension.
func (n *notes) name(name string) { n.key, n.namedAsLoader = keyOf(name), hasLoaderName(name) }

type nameHash uint32

var hashSeed = maphash.MakeSeed()

// hashName hashes the last part of a qualified, internal or binary name.
func hashName[T ~string | []byte](name T) nameHash {
	end := len(name)
	for end > 0 && name[end-1] == '$' {
		end--
	}
	start := end
	for start > 0 && name[start-1] != '.' && name[start-1] != '/' && name[start-1] != '$' {
		start--
	}
	return nameHash(maphash.String(hashSeed, string(name[start:end])))
}

func hashPackage(name []byte) nameHash { return nameHash(maphash.Bytes(hashSeed, name)) }

func (n *notes) addSupertype(name []byte) {
	if len(name) > 0 && string(name) != "java/lang/Object" {
		n.supertypes = append(n.supertypes, hashName(name))
		n.extendsLoaderByName = n.extendsLoaderByName || bytes.HasSuffix(name, []byte("ClassLoader"))
	}
}

func (n *notes) noteUses(names iter.Seq[[]byte]) {
	if n.more != nil {
		return
	}
	var recent [128]nameHash // which drops most repeats, and costs less than sorting them out
	used := make([]nameHash, 0, 16)
	for name := range names {
		if hash := hashName(name); recent[hash%nameHash(len(recent))] != hash {
			recent[hash%nameHash(len(recent))], used = hash, append(used, hash)
		}
	}
	n.more = &extras{used: used}
}

// landmarks are where a source file names supertypes. Those with "Loader" are in "new XLoader(".
var landmarks = []string{
	"extends", "implements", mletPackage, "ClassLoader", "Loader(", "Loader ", "Loader<", "Loader/", "Loader\t", "Loader\r", "Loader\n",
}

// mletPackage holds the only loaders of the JDK's API whose names do not end in "ClassLoader".
const mletPackage = "management.loading"

// isLandmark reports whether the first reading finds the anonymous subclasses of a class. Nearly every loader has such
// a name; the others take a second reading.
func isLandmark(simpleName string) bool {
	return strings.HasSuffix(simpleName, "Loader") || strings.Contains(simpleName, "ClassLoader")
}

func (v *vocabulary) noteSource(n *notes, code []byte) {
	name, rest := javaparse.PackageName(code)
	if name != nil {
		n.pkg = hashPackage(name)
		code = rest // a licence is a tenth of most files
	}
	const maxLandmarks = 50_000 // each costs a look ahead
	seen, gated, speaksOfLoaders := 0, triggerSet(0), false
	v.inSource.Find(code, func(word, at int) {
		switch seen++; {
		case word >= len(landmarks):
			if gate := &v.sourceGates[word-len(landmarks)]; gated&gate.opens != gate.opens && gate.isInCode(code, at) {
				gated |= gate.opens
			}
		case seen > maxLandmarks:
			n.extendsLoaderByName = true // so that the skimmer, which is linear, decides
		case landmarks[word] == mletPackage:
			if name := []byte("MLet"); bytes.Contains(code, name) {
				n.addSupertype(name)
			}
		case strings.Contains(landmarks[word], "Loader"):
			n.addSupertype(javaparse.CreatedName(code, at))
			speaksOfLoaders = speaksOfLoaders || v.notesUses && !javaparse.InComment(code, at)
		case at >= 2 && code[at-2] == '?': // the bound of a wildcard
		default:
			for name := range javaparse.SupertypeNames(code, at+len(landmarks[word])) {
				n.addSupertype(name)
			}
		}
	})
	if speaksOfLoaders {
		n.noteUses(javaparse.ClassNames(code))
	}
	n.triggers = v.confirm(gated, besidesSourceGate, func(word string) bool {
		for at := range javaparse.Occurrences(code, word) {
			if !javaparse.InComment(code, at) {
				return true
			}
		}
		return false
	})
}

func (v *vocabulary) noteClass(n *notes, header *bytecode.Header, data []byte) error {
	if err := header.Read(data); err != nil {
		return err
	}
	name := header.Type()
	n.name(string(name))
	n.addSupertype(header.Superclass)
	for _, name := range header.Interfaces {
		n.addSupertype(name)
	}
	if v.inClass != nil {
		var gated triggerSet
		v.inClass().Find(header.Pool, func(word, at int) {
			if word == len(v.classGates) {
				n.noteUses(header.Classes)
			} else if gate := &v.classGates[word]; header.IsWordAt(at, gate.word) {
				gated |= gate.opens
			}
		})
		n.triggers = v.confirm(gated, inSameClassFile, header.Mentions)
	}
	if n.triggers != 0 {
		n.nest = keyOf(string(name.TopLevel()))
	}
	return nil
}

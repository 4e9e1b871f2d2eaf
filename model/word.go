package model

import (
	"bytes"
	"iter"
	"strings"
)

// A WordKind says what a word must be in order to count.
type WordKind uint8

// The kinds of word. A plain string is of the first.
const (
	Anywhere     WordKind = iota // any part of a name or of a string literal
	CalledName                   // the name of a method that is called or referred to, or of a class that is made
	AssignedName                 // the name of a field that is assigned
	LiteralEnd                   // the end of a string literal
)

const calledSuffix, assignedSuffix, quotedSuffix = "()", " =", `"`

// Called returns a word that only a method's name can be, so that Called("getResource") is not in getResourceBundle.
func Called(name string) string { return name + calledSuffix }

// Assigned returns a word that is in the code which writes to a field, and not in that which only reads it.
func Assigned(name string) string { return name + assignedSuffix }

// Quoted returns a word that only the end of a string literal can be.
func Quoted(text string) string { return text + quotedSuffix }

// CutWord returns the text and the kind of a word.
func CutWord(word string) (text string, kind WordKind) {
	if text, found := strings.CutSuffix(word, calledSuffix); found {
		return text, CalledName
	}
	if text, found := strings.CutSuffix(word, assignedSuffix); found {
		return text, AssignedName
	}
	if text, found := strings.CutSuffix(word, quotedSuffix); found {
		return text, LiteralEnd
	}
	return word, Anywhere
}

// IsInName reports whether the name of a method holds a word.
func IsInName(word string, name []byte) bool {
	text, kind := CutWord(word)
	return kind == Anywhere && bytes.Contains(name, []byte(text)) || kind == CalledName && string(name) == text
}

// Offsets yields where a text is in data. It goes by the text's rarest letter, which for code is three times as fast as
// going by its first.
func Offsets(data []byte, text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		if text == "" {
			yield(0)
			return
		}
		rare := 0
		for i := range len(text) {
			if commonness[text[i]] < commonness[text[rare]] {
				rare = i
			}
		}
		for start := 0; start+len(text) <= len(data); start++ {
			distance := bytes.IndexByte(data[start+rare:len(data)-len(text)+rare+1], text[rare])
			if start += distance; distance < 0 || string(data[start:start+len(text)]) == text && !yield(start) {
				return
			}
		}
	}
}

// commonness ranks the bytes of Java code. Those that are not listed are the rarest.
var commonness = func() (ranks [256]uint8) {
	for i, c := range "zqUHBFVxNDMOPRAEkwTISCLjyvb_;gfhm./pudclsronaite " {
		ranks[c] = uint8(i + 1)
	}
	return ranks
}()

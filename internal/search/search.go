// Package search finds many words in one pass over a text, at a cost that hardly depends on how many there are.
//
// Any seven bytes in a row contain four that start at a multiple of four. So the text is read four bytes at a
// time, and compared with a word only where those four bytes could be part of one.
package search

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"unicode"
)

// MinLength is the length of the shortest word that can be found.
const MinLength = 7

const tableBits = 14 // so that the table stays in the processor's first cache

// A Finder looks for a fixed list of words. It is safe for concurrent use.
type Finder struct {
	words      []string
	multiplier uint32
	table      [1 << tableBits]uint8 // from the hash of four bytes to a bucket; 0 for none
	buckets    [256][]sample
}

// A sample is four bytes of a word.
type sample struct {
	bytes        uint32
	word, offset int
}

// commonplace has the pieces that sources and class files are fullest of. None may share a hash with a sample.
const commonplace = "\t\t\t\t;\n\n    {\n     }\n   * @param the\n     *\n     */\n    // this.size public static final return new " +
	"(Ljava/lang/String;)Ljava/lang/Object;Ljava/util/Exception<init>\x01\x00\x03()V\x01\x00\x04Code\x01\x00\x0fLineNumberTable" +
	"\x01\x00\x12LocalVariableTable\x01\x00\x04this\x01\x00\x0dStackMapTable\x01\x00\x0aSourceFile Signature org/apache/"

// New returns a finder of the words, which must each be at least [MinLength] long.
func New(words []string) *Finder {
	f, samples := &Finder{words: words, multiplier: 0x9e3779b1}, samplesOf(words)
	const maxTries = 64 // with very many words no multiplier will do, and the search is only slower
	f.fill(samples)
	for try := 1; try < maxTries && f.collidesWith([]byte(commonplace)); try++ {
		f.multiplier += 0x3c6ef372
		f.fill(samples)
	}
	return f
}

func samplesOf(words []string) (samples []sample) {
	for i, word := range words {
		first := rarestPart(word)
		for offset := first; offset < first+4; offset++ {
			samples = append(samples, sample{binary.LittleEndian.Uint32([]byte(word[offset:])), i, offset})
		}
	}
	return samples
}

func (f *Finder) fill(samples []sample) {
	clear(f.table[:])
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	used := 0
	for _, s := range samples {
		bucket := &f.table[f.hash(s.bytes)]
		if *bucket == 0 {
			*bucket = uint8(used%255 + 1)
			used++
		}
		f.buckets[*bucket] = append(f.buckets[*bucket], s)
	}
}

// collidesWith reports whether four bytes of a text have the hash of a sample that they are not.
func (f *Finder) collidesWith(text []byte) bool {
	for ; len(text) >= 4; text = text[1:] {
		bytes := binary.LittleEndian.Uint32(text)
		if bucket := f.buckets[f.bucketOf(bytes)]; len(bucket) > 0 && !slices.ContainsFunc(bucket, func(s sample) bool { return s.bytes == bytes }) {
			return true
		}
	}
	return false
}

// rarestPart returns where the seven bytes of a word start that other code is least likely to share pieces of.
func rarestPart(word string) (first int) {
	const everyday = "getClass Name java. implements Context System resource Access getResult"
	lowest := math.MaxInt
	for start := range len(word) - MinLength + 1 {
		cost := 0
		for offset := start; offset < start+4; offset++ {
			if piece := word[offset : offset+4]; strings.Contains(everyday, piece) {
				cost += 4
			} else if !strings.ContainsFunc(piece[1:], unicode.IsUpper) { // the bytes around a capital are rarer
				cost++
			}
		}
		if cost < lowest {
			first, lowest = start, cost
		}
	}
	return first
}

func (f *Finder) hash(bytes uint32) uint32 { return bytes * f.multiplier >> (32 - tableBits) }

func (f *Finder) bucketOf(bytes uint32) uint8 { return f.table[f.hash(bytes)] }

// Find calls found once for each place where a word starts, with the word's index in the list.
func (f *Finder) Find(text []byte, found func(word, offset int)) {
	for at := 0; ; at += 4 {
		if at += f.skip(text[at:]); at+4 > len(text) {
			return
		}
		bytes := binary.LittleEndian.Uint32(text[at:])
		for _, s := range f.buckets[f.bucketOf(bytes)] {
			if s.bytes != bytes {
				continue
			}
			word, start := f.words[s.word], at-s.offset
			if start >= 0 && start+len(word) <= len(text) && string(text[start:start+len(word)]) == word {
				found(s.word, start)
			}
		}
	}
}

// skip returns how many bytes hold no sample. Nearly all the time of a search is spent here.
func (f *Finder) skip(text []byte) int {
	const shift = 32 - tableBits
	table, m, le := &f.table, f.multiplier, binary.LittleEndian
	rest := text
	for ; len(rest) > 64; rest = rest[64:] {
		if table[le.Uint32(rest[0:])*m>>shift]|table[le.Uint32(rest[4:])*m>>shift]|table[le.Uint32(rest[8:])*m>>shift]|table[le.Uint32(rest[12:])*m>>shift]|
			table[le.Uint32(rest[16:])*m>>shift]|table[le.Uint32(rest[20:])*m>>shift]|table[le.Uint32(rest[24:])*m>>shift]|table[le.Uint32(rest[28:])*m>>shift]|
			table[le.Uint32(rest[32:])*m>>shift]|table[le.Uint32(rest[36:])*m>>shift]|table[le.Uint32(rest[40:])*m>>shift]|table[le.Uint32(rest[44:])*m>>shift]|
			table[le.Uint32(rest[48:])*m>>shift]|table[le.Uint32(rest[52:])*m>>shift]|table[le.Uint32(rest[56:])*m>>shift]|table[le.Uint32(rest[60:])*m>>shift] != 0 {
			break
		}
	}
	for len(rest) >= 4 && table[le.Uint32(rest)*m>>shift] == 0 {
		rest = rest[4:]
	}
	return len(text) - len(rest)
}

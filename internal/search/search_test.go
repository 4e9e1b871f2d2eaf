package search

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

func TestFindAgreesWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfNDistinct(rapid.StringMatching(`[abC]{7,10}`), 1, 80, rapid.ID).Draw(t, "words")
		text := strings.Join(rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(words), rapid.StringMatching(`[abC ]{0,40}`))).Draw(t, "text"), "")
		var got, want [][2]int
		New(words).Find([]byte(text), func(word, offset int) { got = append(got, [2]int{word, offset}) })
		for i, word := range words {
			for offset := range text {
				if strings.HasPrefix(text[offset:], word) {
					want = append(want, [2]int{i, offset})
				}
			}
		}
		slices.SortFunc(got, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func BenchmarkFind(b *testing.B) {
	text := bytes.Repeat([]byte("        if (index < 0 || index >= size) throw new IndexOutOfBoundsException(message(index));\n"), 1000)
	finder := New([]string{"extends", "implements", "ClassLoader", "getResource", "forName", "defineClass"})
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		finder.Find(text, func(int, int) {})
	}
}

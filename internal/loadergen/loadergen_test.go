package loadergen

import "testing"

func TestSeedAndIndexDecideTheLoader(t *testing.T) {
	distinct := map[string]bool{}
	for seed := range uint64(200) {
		loader := Generate(seed, 7)
		if loader != Generate(seed, 7) {
			t.Fatalf("seed %d gave two loaders", seed)
		}
		distinct[loader.Source] = true
	}
	if len(distinct) < 190 {
		t.Errorf("200 seeds gave only %d different loaders", len(distinct))
	}
}

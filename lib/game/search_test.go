package game_test

import (
	"fmt"
	"testing"

	"grundy/lib/game"
)

func TestSearchDeep(t *testing.T) {
	const depth = 1e6 + 1
	if game.NewGrundySearch(ruleChain).Grundy(depth) != 1 {
		t.Error("an odd chain is worth 1")
	}
	if game.NewMisereSearch(ruleChain).Wins(depth) {
		t.Error("an odd chain is lost in misère play")
	}
}

func TestSearchAsksOnce(t *testing.T) {
	asked := map[int]int{}
	search := game.NewGrundySearch(func(heap int, options *game.Options[int]) {
		if asked[heap]++; asked[heap] > 1 {
			t.Fatalf("asked again about %d", heap)
		}
		tableUnequalSplit(heap, options)
	})
	for _, heap := range []int{20, 50, 10, 50} {
		if got := search.Grundy(heap); got != 0 {
			t.Errorf("Grundy(%d) = %d, want 0", heap, got)
		}
	}
}

func TestSearchPanics(t *testing.T) {
	search := game.NewGrundySearch(ruleRing)
	mustPanic(t, "GrundySearch: the game has a cycle through 0", func() { search.Grundy(0) })
	mustPanic(t, "after a panic", func() { search.Grundy(1) })
	mustPanic(t, "OutcomeSearch: the game has a cycle", func() { game.NewOutcomeSearch(ruleRing).Wins(0) })
	mustPanic(t, "ScoreSearch: the game has a cycle", func() { game.NewScoreSearch(ruleRing).Score(0) })
	mustPanic(t, "PartisanSearch: the game has a cycle", func() { game.NewPartisanSearch(ruleChain, ruleRing).Value(0) })
	search = game.NewGrundySearch(func(n int, _ *game.Options[int]) { search.Grundy(n + 1) })
	mustPanic(t, "used by its own rule", func() { search.Grundy(0) })
}

func BenchmarkSearchChain(b *testing.B) {
	for _, depth := range []int{1e5, 1e6} {
		b.Run(fmt.Sprint(depth), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				game.NewGrundySearch(ruleChain).Grundy(depth)
			}
		})
	}
}

// BenchmarkSearchMasks plays Kayles on every subset of 20 pins.
func BenchmarkSearchMasks(b *testing.B) {
	rule := func(pins int, options *game.Options[int]) {
		for i := range 20 {
			for _, hit := range [2]int{1 << i, 3 << i} {
				if pins&hit == hit {
					options.Add(pins ^ hit)
				}
			}
		}
	}
	for _, name := range []string{"hashed", "indexed"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				search := game.NewGrundySearch(rule)
				if name == "indexed" {
					search.Index(1<<20, func(pins int) int { return pins })
				}
				search.Grundy(1<<20 - 1)
			}
		})
	}
}

package game_test

import (
	"os"
	"testing"

	"grundy/lib/game"
)

// Run by itself, a rule.go only describes its game. The judge's tests cover the rest.
func ExampleExploreGame() {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	type position struct {
		heaps game.Multiset
		k     int
	}
	// Remove a heap of at least k stones; whoever does so last loses.
	game.ExploreGame(func(p position, options *game.Options[position]) {
		for i, size := range p.heaps.Values() {
			if size >= p.k {
				options.Add(position{p.heaps.Without(i), p.k})
			}
		}
	}, game.ExploreMisere, game.ExploreRange("k", 2, 1e9))
	// Output:
	// These are rules for judge.sh explore, protocol 1.
	// column "heaps" multiset
	// column "k" int
	// misere
	// range "k" 2 1000000000
	// end
}

func ExampleExploreHeap() {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	game.ExploreHeap(func(heap int, options *game.Options[int]) {
		for take := 1; take <= heap/3; take++ {
			options.Add(heap - take)
		}
	})
	// Output:
	// These are rules for judge.sh explore, protocol 1.
	// column "" int
	// values
	// end
}

func TestExploreRefusesOtherPositions(t *testing.T) {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	mustPanic(t, "ExploreGame: a position cannot hold a []int", func() { game.ExploreGame(func([]int, *game.Options[[]int]) {}) })
}

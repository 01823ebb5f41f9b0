//go:build ignore

// A brute force, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreAnswer(answer, game.ExploreRange("n", 1, 1e9), game.ExploreRange("m", 1, 1e9))
}

// answer reports whether the opener wins, from n heaps of one stone with the limit m.
func answer(n, m int) bool {
	start := game.NewMultiset()
	for start.Len() < n {
		start = start.Plus(1)
	}
	return game.NewOutcomeSearch(func(heaps game.Multiset, options *game.Options[game.Multiset]) {
		for i, size := range heaps.Values() {
			for j := 0; j < i && heaps.At(j)+size <= m; j++ {
				options.Add(heaps.Without(i).With(j, heaps.At(j)+size))
			}
		}
	}).Wins(start)
}

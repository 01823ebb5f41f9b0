//go:build ignore

// The rules, for judge.sh explore. Whoever eats the last candy loses.
package main

import "grundy/lib/game"

func main() {
	game.ExploreGame(func(piles game.Multiset, options *game.Options[game.Multiset]) {
		if piles.Len() == 0 {
			return
		}
		options.Add(piles.Without(piles.Len() - 1))
		var rest []int
		for _, size := range piles.Values() {
			if size > 1 {
				rest = append(rest, size-1)
			}
		}
		options.Add(game.NewMultiset(rest...))
	}, game.ExploreMisere)
}

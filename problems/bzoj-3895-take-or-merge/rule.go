//go:build ignore

// The rules, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreGame(func(heaps game.Multiset, options *game.Options[game.Multiset]) {
		for i, size := range heaps.Values() {
			if size == 1 {
				options.Add(heaps.Without(i))
			} else {
				options.Add(heaps.With(i, size-1))
			}
			for j := 0; j < i; j++ {
				options.Add(heaps.Without(i).With(j, heaps.At(j)+size))
			}
		}
	})
}

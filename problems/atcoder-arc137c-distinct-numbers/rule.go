//go:build ignore

// The rules, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreGame(func(numbers game.Set, options *game.Options[game.Set]) {
		last := numbers.Len() - 1
		for lower := 0; last >= 0 && lower < numbers.At(last); lower++ {
			if !numbers.Has(lower) {
				options.Add(numbers.With(last, lower))
			}
		}
	})
}

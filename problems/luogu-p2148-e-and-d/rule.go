//go:build ignore

// The rules of one pair of heaps, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreGame(func(pair [2]int, options *game.Options[[2]int]) {
		for _, kept := range pair {
			for part := 1; part < kept; part++ {
				options.Add([2]int{part, kept - part})
			}
		}
	}, game.ExploreValues)
}

//go:build ignore

// The rules of one heap, for judge.sh explore.
package main

import "grundy/lib/game"

type heap struct{ x, k int }

func main() {
	game.ExploreGame(func(h heap, options *game.Options[heap]) {
		for take := 1; take <= h.x/h.k; take++ {
			options.Add(heap{h.x - take, h.k})
		}
	}, game.ExploreValues)
}

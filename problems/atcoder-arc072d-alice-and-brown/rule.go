//go:build ignore

// The rules, for judge.sh explore.
package main

import "grundy/lib/game"

type heaps struct{ x, y int }

func main() {
	game.ExploreGame(func(p heaps, options *game.Options[heaps]) {
		for i := 1; 2*i <= p.x; i++ {
			options.Add(heaps{p.x - 2*i, p.y + i})
		}
		for i := 1; 2*i <= p.y; i++ {
			options.Add(heaps{p.x + i, p.y - 2*i})
		}
	})
}

//go:build ignore

// A table of the starts, for judge.sh explore. Stones of touched heaps are all alike, so only their number is kept.
package main

import (
	"fmt"

	"grundy/lib/game"
)

type position struct {
	untouched game.Multiset
	spare     int
}

func main() {
	search := game.NewOutcomeSearch(func(p position, options *game.Options[position]) {
		if p.spare > 0 && p.untouched.Len() > 0 {
			options.Add(position{p.untouched, p.spare - 1})
		}
		for i, size := range p.untouched.Values() {
			options.Add(position{p.untouched.Without(i), p.spare + size - 1})
		}
	})
	for _, heaps := range game.AllMultisets(8, 1, 6) {
		if heaps.Len() > 0 {
			fmt.Println(heaps, ":", search.Wins(position{heaps, 0}))
		}
	}
}

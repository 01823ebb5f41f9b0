//go:build ignore

// A table of the starts, for judge.sh explore: n heaps of one stone, and the limit m.
package main

import (
	"fmt"

	"grundy/lib/game"
)

func main() {
	fmt.Println("n m : wins")
	for m := 1; m <= 16; m++ {
		search := game.NewOutcomeSearch(func(heaps game.Multiset, options *game.Options[game.Multiset]) {
			for i, size := range heaps.Values() {
				for j := 0; j < i && heaps.At(j)+size <= m; j++ {
					options.Add(heaps.Without(i).With(j, heaps.At(j)+size))
				}
			}
		})
		for heaps := game.NewMultiset(1); heaps.Len() <= 26; heaps = heaps.Plus(1) {
			fmt.Println(heaps.Len(), m, ":", search.Wins(heaps))
		}
	}
}

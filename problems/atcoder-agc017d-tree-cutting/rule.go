//go:build ignore

// A brute force, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreAnswer(answer, game.ExploreRange("len", 2, 100000))
}

// answer reports whether Alice wins. A position is the set of vertices that are gone.
func answer(t *game.Forest) bool {
	return game.NewOutcomeSearch(func(gone int, options *game.Options[int]) {
		for _, v := range t.Order[1:] {
			if gone>>v&1 == 1 {
				continue
			}
			cut := gone
			for _, below := range t.Order[t.Start[v]:t.End[v]] {
				cut |= 1 << below
			}
			options.Add(cut)
		}
	}).Wins(0)
}

//go:build ignore

// A brute force, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreAnswer(answer, game.ExploreRange("len", 1, 200000))
}

// answer reports whether the opener wins. A position is the set of vertices that have coins.
func answer(t *game.Forest) bool {
	// step returns the neighbour of v that is nearer to the target.
	step := func(v, target int) int {
		for w := target; w >= 0; w = t.Parent[w] {
			if t.Parent[w] == v {
				return w
			}
		}
		return t.Parent[v]
	}
	return game.NewOutcomeSearch(func(coins int, options *game.Options[int]) {
		for chosen := range t.Parent {
			if coins>>chosen&1 == 0 {
				continue
			}
			moved := 0
			for v := range t.Parent {
				if v != chosen && coins>>v&1 == 1 {
					moved |= 1 << step(v, chosen)
				}
			}
			options.Add(moved)
		}
	}).Wins(1<<len(t.Parent) - 1)
}

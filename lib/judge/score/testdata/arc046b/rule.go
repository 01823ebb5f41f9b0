//go:build ignore

// ARC046 B. The opener takes 1 to a of the n stones, and the other player 1 to b. The last stone wins.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 1e9), ExploreRange("a", 1, 1e9), ExploreRange("b", 1, 1e9))
}

func answer(n, a, b int) bool {
	return NewOutcomeSearch(func(p [3]int, o *Options[[3]int]) {
		for k := 1; k <= min(p[0], p[1]); k++ {
			o.Add([3]int{p[0] - k, p[2], p[1]})
		}
	}).Wins([3]int{n, a, b})
}

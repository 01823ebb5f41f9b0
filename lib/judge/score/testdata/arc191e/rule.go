//go:build ignore

// ARC191 E, with one bag. It has g gold and s silver coins. The holder removes a silver coin, or trades a gold one for
// silver ones: x for the opener, y for the other. The bag then changes hands.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("g", 0, 1e9), ExploreRange("s", 0, 1e9), ExploreRange("x", 1, 1e9), ExploreRange("y", 1, 1e9))
}

func answer(g, s, x, y int) bool {
	return NewOutcomeSearch(func(p [4]int, o *Options[[4]int]) {
		if p[0] > 0 {
			o.Add([4]int{p[0] - 1, p[1] + p[2], p[3], p[2]})
		}
		if p[1] > 0 {
			o.Add([4]int{p[0], p[1] - 1, p[3], p[2]})
		}
	}).Wins([4]int{g, s, x, y})
}

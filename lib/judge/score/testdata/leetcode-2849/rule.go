//go:build ignore

// LeetCode 2849. Can a king get from (a, b) to (c, d) in exactly t moves?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("b", 1, 1e9), ExploreRange("c", 1, 1e9), ExploreRange("d", 1, 1e9), ExploreRange("t", 0, 1e9))
}

func answer(a, b, c, d, t int) bool {
	now := map[[2]int]bool{{a, b}: true}
	for range t {
		next := map[[2]int]bool{}
		for p := range now {
			for i := range 9 {
				if i != 4 {
					next[[2]int{p[0] + i/3 - 1, p[1] + i%3 - 1}] = true
				}
			}
		}
		now = next
	}
	return now[[2]int{c, d}]
}

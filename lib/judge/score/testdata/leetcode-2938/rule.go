//go:build ignore

// LeetCode 2938. A move swaps two neighbours. How few put every 0 before every 1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "01"), ExploreRange("len", 1, 1e5))
}

func answer(s string) (moves int) {
	for ; strings.Contains(s, "10"); moves++ {
		s = strings.Replace(s, "10", "01", 1)
	}
	return moves
}

//go:build ignore

// LeetCode 849. Sit on a 0, as far as you can from the nearest 1. How far is that?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "01"), ExploreRange("len", 2, 2e4))
}

func answer(s string) (best int) {
	if !strings.Contains(s, "0") || !strings.Contains(s, "1") {
		ExploreSkip()
	}
	for i := range s {
		nearest := len(s)
		for j := range s {
			if s[j] == '1' {
				nearest = min(nearest, max(i-j, j-i))
			}
		}
		best = max(best, nearest)
	}
	return best
}

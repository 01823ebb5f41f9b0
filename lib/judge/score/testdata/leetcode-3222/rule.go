//go:build ignore

// LeetCode 3222. A move takes coins worth 115, from x coins of 75 and y of 10.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("x", 1, 100), ExploreRange("y", 1, 100))
}

func answer(x, y int) bool {
	for large := 0; large <= x && 75*large <= 115; large++ {
		if rest := 115 - 75*large; rest%10 == 0 && rest/10 <= y && !answer(x-large, y-rest/10) {
			return true
		}
	}
	return false
}

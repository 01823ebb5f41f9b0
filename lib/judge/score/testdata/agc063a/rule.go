//go:build ignore

// AGC063 A. The players append k numbers in turn. The opener wins if s has an A at the mex of those.
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "AB"), ExploreRange("k", 1, 2e5), ExploreRange("len", 2, 2e5))
}

func answer(s string, k int) bool {
	if k >= len(s) {
		ExploreSkip()
	}
	memo := map[[2]int]bool{}
	var wins func(set, turn int) bool
	wins = func(set, turn int) bool {
		if turn == k {
			return s[bits.TrailingZeros(^uint(set))] == 'A'
		}
		result, isKnown := memo[[2]int{set, turn}]
		if !isKnown {
			result = turn%2 == 1
			for x := range k + 1 {
				if wins(set|1<<x, turn+1) == (turn%2 == 0) {
					result = turn%2 == 0
					break
				}
			}
			memo[[2]int{set, turn}] = result
		}
		return result
	}
	return wins(0, 0)
}

//go:build ignore

// LeetCode 1005. Change the sign of a term, exactly k times. How large can the sum get?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", -100, 100), ExploreRange("k", 1, 1e4), ExploreRange("len", 1, 1e4))
}

func answer(a []int, k int) int {
	best := math.MinInt
	for set := range uint(1) << len(a) {
		sum := 0
		for i, x := range a {
			sum += x * (1 - 2*int(set>>i&1))
		}
		if flips := bits.OnesCount(set); flips <= k && (k-flips)%2 == 0 {
			best = max(best, sum)
		}
	}
	return best
}

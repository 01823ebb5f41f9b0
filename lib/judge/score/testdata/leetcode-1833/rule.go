//go:build ignore

// LeetCode 1833. How many of the terms can be bought with k coins?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e5), ExploreRange("k", 1, 1e8), ExploreRange("len", 1, 1e5))
}

func answer(a []int, k int) (best int) {
	for set := range uint(1) << len(a) {
		sum := 0
		for i, x := range a {
			sum += x * int(set>>i&1)
		}
		if sum <= k {
			best = max(best, bits.OnesCount(set))
		}
	}
	return best
}

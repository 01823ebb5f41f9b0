//go:build ignore

// LeetCode 2139. From 1, a move adds 1 or doubles, with at most k doublings. How few moves reach n?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 1e9), ExploreRange("k", 0, 100))
}

func answer(n, k int) int {
	if n == 1 {
		return 0
	}
	best := 1 + answer(n-1, k)
	if k > 0 && n%2 == 0 {
		best = min(best, 1+answer(n/2, k-1))
	}
	return best
}

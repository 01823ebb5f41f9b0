//go:build ignore

// LeetCode 881. A boat takes one or two people, who weigh at most k together. How few boats take all?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 3e4), ExploreRange("k", 1, 3e4), ExploreRange("len", 1, 5e4))
}

func answer(a []int, k int) int {
	if slices.Max(a) > k {
		ExploreSkip()
	}
	var boats func(a []int) int
	boats = func(a []int) int {
		if len(a) == 0 {
			return 0
		}
		best := 1 + boats(a[1:])
		for j := 1; j < len(a); j++ {
			if a[0]+a[j] <= k {
				best = min(best, 1+boats(slices.Concat(a[1:j], a[j+1:])))
			}
		}
		return best
	}
	return boats(a)
}

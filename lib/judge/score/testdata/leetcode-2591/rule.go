//go:build ignore

// LeetCode 2591. Give all n dollars to k children, at least 1 to each and 4 to none. How many can get exactly 8, or
// -1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 200), ExploreRange("k", 2, 30))
}

func answer(n, k int) int {
	best := slices.Repeat([]int{-1000}, n+1)
	best[0] = 0
	for range k {
		for have := n; have >= 0; have-- {
			best[have] = -1000
			for x := 1; x <= have; x++ {
				if x == 8 {
					best[have] = max(best[have], best[have-x]+1)
				} else if x != 4 {
					best[have] = max(best[have], best[have-x])
				}
			}
		}
	}
	return max(best[n], -1)
}

//go:build ignore

// LeetCode 42. How much water stays between walls of these heights?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e5), ExploreRange("len", 1, 2e4))
}

func answer(a []int) (water int) {
	for i, x := range a {
		water += min(slices.Max(a[:i+1]), slices.Max(a[i:])) - x
	}
	return water
}

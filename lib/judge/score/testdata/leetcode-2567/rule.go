//go:build ignore

// LeetCode 2567. Change any two terms. How small can the greatest less the least get?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 3, 1e5))
}

func answer(a []int) int {
	best := math.MaxInt
	for i := range a {
		for j := range i {
			rest := slices.Concat(a[:j], a[j+1:i], a[i+1:])
			best = min(best, slices.Max(rest)-slices.Min(rest))
		}
	}
	return best
}

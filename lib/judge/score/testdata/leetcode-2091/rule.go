//go:build ignore

// LeetCode 2091. The terms differ. A move deletes the first or the last. How few delete both the least and the
// greatest?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", -1e5, 1e5), ExploreRange("len", 1, 1e5))
}

func answer(a []int) int {
	if NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	best := len(a)
	for i := range len(a) + 1 {
		for j := range i + 1 {
			if !slices.Contains(a[j:i], slices.Min(a)) && !slices.Contains(a[j:i], slices.Max(a)) {
				best = min(best, len(a)-i+j)
			}
		}
	}
	return best
}

//go:build ignore

// LeetCode 2498. A frog goes from the first stone to the last and back, and uses no other stone twice. How short can
// its longest jump be?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e9), ExploreRange("len", 2, 1e5))
}

func answer(a []int) int {
	if !slices.IsSorted(a) || NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	best := math.MaxInt
	for set := range 1 << len(a) {
		at, longest := [2]int{a[0], a[0]}, 0
		for i, x := range a {
			longest, at[set>>i&1] = max(longest, x-at[set>>i&1]), x
		}
		best = min(best, max(longest, a[len(a)-1]-min(at[0], at[1])))
	}
	return best
}

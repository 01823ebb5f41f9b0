//go:build ignore

// ABC290 C. Choose k of the terms. How large can their mex be?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e9), ExploreRange("k", 1, 3e5), ExploreRange("len", 1, 3e5))
}

func answer(a []int, k int) (best int) {
	if k > len(a) {
		ExploreSkip()
	}
	for set := range uint(1) << len(a) {
		var chosen []int
		for i, x := range a {
			if set>>i&1 == 1 {
				chosen = append(chosen, x)
			}
		}
		if len(chosen) == k {
			best = max(best, Mex(chosen))
		}
	}
	return best
}

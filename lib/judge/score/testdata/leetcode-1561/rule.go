//go:build ignore

// LeetCode 1561. Choose three piles at a time, and get the middle one. How much can you get?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e4), ExploreRange("len", 3, 1e5))
}

func answer(a []int) (best int) {
	if len(a)%3 != 0 {
		ExploreSkip()
	}
	for j := 1; j < len(a); j++ {
		for k := j + 1; k < len(a); k++ {
			rest := slices.Concat(a[1:j], a[j+1:k], a[k+1:])
			gain := a[0] + a[j] + a[k] - min(a[0], a[j], a[k]) - max(a[0], a[j], a[k])
			if len(rest) > 0 {
				gain += answer(rest)
			}
			best = max(best, gain)
		}
	}
	return best
}

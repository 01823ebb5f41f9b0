//go:build ignore

// LeetCode 2144. For every two sweets bought, one more that is no dearer than either is free. What do all cost?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 100), ExploreRange("len", 1, 100))
}

func answer(a []int) int {
	best := 0
	for _, x := range a {
		best += x
	}
	for i := range a {
		for j := range i {
			for k := range j {
				rest := slices.Concat(a[:k], a[k+1:j], a[j+1:i], a[i+1:])
				best = min(best, a[i]+a[j]+a[k]-min(a[i], a[j], a[k])+answer(rest))
			}
		}
	}
	return best
}

//go:build ignore

// LeetCode 768. Into how many pieces can the list be cut, so that sorting each sorts the whole?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e8), ExploreRange("len", 1, 2000))
}

func answer(a []int) (pieces int) {
	for end := 1; end <= len(a); end++ {
		if slices.IsSorted(append(slices.Sorted(slices.Values(a[:end])), slices.Sorted(slices.Values(a[end:]))...)) {
			pieces++
		}
	}
	return pieces
}

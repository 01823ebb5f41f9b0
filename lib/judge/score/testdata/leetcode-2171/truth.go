//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	sum, kept := 0, 0
	for i, x := range slices.Sorted(slices.Values(a)) {
		sum, kept = sum+x, max(kept, x*(len(a)-i))
	}
	return sum - kept
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 7, 1, 9), 1, 1e5)
	return a
}

//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	at := 0
	for _, x := range slices.Sorted(slices.Values(a)) {
		at = min(at+1, x)
	}
	return at
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 6, 1, 6)
	return within(a, 1, len(a))
}

//go:build ignore

package main

var brute = answer

func truth(a []int, m int) bool {
	for _, x := range slices.Sorted(slices.Values(a)) {
		if x > m {
			return false
		}
		m += x
	}
	return true
}

func draw(r *rand.Rand, size int) (a []int, m int) {
	return within(randomList(r, size, 1, 8, 1, 20), 1, 1e5), min(1e5, randomNumber(r, size, 1, 9))
}

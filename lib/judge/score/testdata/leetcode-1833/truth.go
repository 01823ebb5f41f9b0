//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	count := 0
	for _, x := range slices.Sorted(slices.Values(a)) {
		if k -= x; k >= 0 {
			count++
		}
	}
	return count
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	return within(randomList(r, size, 1, 8, 1, 9), 1, 1e5), min(1e8, randomNumber(r, size, 1, 30))
}

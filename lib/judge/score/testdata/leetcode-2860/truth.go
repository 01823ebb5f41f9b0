//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	s, ways := slices.Sorted(slices.Values(a)), 0
	for k := range len(a) + 1 {
		if (k == 0 || s[k-1] < k) && (k == len(a) || s[k] > k) {
			ways++
		}
	}
	return ways
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 9, 0, 9)
	return within(a, 0, len(a))
}

//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	s, n := slices.Sorted(slices.Values(a)), len(a)
	return min(s[n-1]-s[2], s[n-2]-s[1], s[n-3]-s[0])
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 3, 8, 1, 20)
}

//go:build ignore

package main

var brute = answer

func truth(a []int, z, w int) int {
	n := len(a)
	if n == 1 {
		return abs(a[0] - w)
	}
	return max(abs(a[n-1]-w), abs(a[n-1]-a[n-2]))
}

func draw(r *rand.Rand, size int) (a []int, z, w int) {
	a = randomList(r, size, 1, 7, 1, 20)
	return a[:min(len(a), 2000)], randomNumber(r, size, 1, 20), randomNumber(r, size, 1, 20)
}

//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	return min(k, Mex(a))
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	a = randomList(r, size, 1, 8, 0, 3)
	return within(a, 0, 9), 1 + r.Intn(len(a))
}

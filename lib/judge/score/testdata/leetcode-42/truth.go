//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	return answer(a)
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 9, 0, 9), 0, 1e5)
}

//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	return NimSum(a) == 0 || len(a)%2 == 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 7, 0, 7), 0, 65535)
}

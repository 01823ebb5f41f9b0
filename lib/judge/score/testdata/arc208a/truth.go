//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	or := 0
	for _, x := range a {
		or |= x
	}
	return or != NimSum(a)
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 2, 4, 1, 9)
}

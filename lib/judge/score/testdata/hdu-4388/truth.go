//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	moves := 0
	for _, x := range a {
		moves += bits.OnesCount(uint(x)) - 1
	}
	return moves%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 5, 1, 30), 1, 1e4)
}

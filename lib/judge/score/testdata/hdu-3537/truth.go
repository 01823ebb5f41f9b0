//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for _, x := range a {
		xor ^= 2*x + 1 - bits.OnesCount(uint(x))%2
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return NewSet(within(randomList(r, min(size, 2), 1, 6, 0, 7), 0, 1e8)...).Values()
}

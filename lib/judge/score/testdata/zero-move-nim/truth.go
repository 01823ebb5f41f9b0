//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for _, x := range a {
		xor ^= x + 2*(x%2) - 1
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, min(size, 2), 1, 4, 1, 6)
}

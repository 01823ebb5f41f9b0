//go:build ignore

package main

var brute = answer

func truth(n int) int {
	return 2*(n-1<<(bits.Len(uint(n))-1)) + 1
}

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 1, 200)
}

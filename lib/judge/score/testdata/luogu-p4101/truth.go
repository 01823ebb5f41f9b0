//go:build ignore

package main

var brute = answer

func truth(n int, m int) bool {
	return (n-1-(n-1)/m)%2 == 1
}

func draw(r *rand.Rand, size int) (n int, m int) {
	n = randomNumber(r, min(size, 2), 1, 26)
	m = randomNumber(r, min(size, 2), 1, 16)
	return n, m
}

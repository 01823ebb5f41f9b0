//go:build ignore

package main

var brute = answer

func truth(n, m int) bool {
	rest := n * (n + 1) % m
	return rest == 0 || rest > n
}

func draw(r *rand.Rand, size int) (n, m int) {
	n = min(randomNumber(r, size, 1, 6), 1e9-1)
	return n, min(n+randomNumber(r, size, 1, 30), 1e9)
}

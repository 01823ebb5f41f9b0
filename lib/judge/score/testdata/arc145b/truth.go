//go:build ignore

package main

var brute = answer

func truth(x int, a int, b int) bool {
	return x >= a && x%a < b
}

func draw(r *rand.Rand, size int) (x int, a int, b int) {
	x = randomNumber(r, min(size, 2), 0, 50)
	a = randomNumber(r, min(size, 2), 1, 10)
	b = randomNumber(r, min(size, 2), 1, 10)
	return x, a, b
}

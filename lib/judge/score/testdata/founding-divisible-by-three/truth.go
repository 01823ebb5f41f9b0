//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	return n%6 == 0 || n%6 >= 4
}

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 1, 30)
}

//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	for n > 18 {
		n = (n + 17) / 18
	}
	return n <= 9
}

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 2, 9000)
}

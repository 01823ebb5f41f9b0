//go:build ignore

package main

var brute = answer

func truth(n int) int {
	a, b := 1, 0
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			b += a
		} else {
			a += b
		}
	}
	return b
}

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 1, 200)
}

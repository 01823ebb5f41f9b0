//go:build ignore

package main

var brute = answer

func truth(x int, lo int, hi int) int {
	return x % (lo + hi) / lo
}

func draw(r *rand.Rand, size int) (x int, lo int, hi int) {
	for {
		x = randomNumber(r, min(size, 2), 0, 60)
		lo = randomNumber(r, min(size, 2), 1, 10)
		hi = randomNumber(r, min(size, 2), 1, 10)
		if lo <= hi {
			return x, lo, hi
		}
	}
}

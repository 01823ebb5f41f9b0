//go:build ignore

package main

var brute = answer

func truth(x int, y int) bool {
	return max(x*x-y*y, y*y-x*x) > x*y
}

func draw(r *rand.Rand, size int) (x int, y int) {
	x = randomNumber(r, min(size, 2), 1, 100)
	y = randomNumber(r, min(size, 2), 1, 100)
	return x, y
}

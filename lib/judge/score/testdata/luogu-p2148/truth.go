//go:build ignore

package main

var brute = answer

func truth(x int, y int) int {
	return bits.TrailingZeros(uint((x-1)|(y-1)) + 1)
}

func draw(r *rand.Rand, size int) (x int, y int) {
	x = randomNumber(r, min(size, 2), 1, 80)
	y = randomNumber(r, min(size, 2), 1, 80)
	return x, y
}

//go:build ignore

package main

var brute = answer

func truth(w int, x int, y int, z int) bool {
	return (x+z)%3 != (w+y)%2
}

func draw(r *rand.Rand, size int) (w int, x int, y int, z int) {
	w = randomNumber(r, min(size, 2), 0, 8)
	x = randomNumber(r, min(size, 2), 0, 8)
	y = randomNumber(r, min(size, 2), 0, 8)
	z = randomNumber(r, min(size, 2), 0, 8)
	return w, x, y, z
}

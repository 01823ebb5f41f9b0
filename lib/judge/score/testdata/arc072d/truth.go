//go:build ignore

package main

var brute = answer

func truth(x int, y int) bool {
	return max(x-y, y-x) > 1
}

func draw(r *rand.Rand, size int) (x int, y int) {
	x = randomNumber(r, min(size, 2), 0, 60)
	y = randomNumber(r, min(size, 2), 0, 60)
	if r.Intn(3) == 0 {
		y = max(0, x+r.Intn(5)-2)
	}
	return x, y
}

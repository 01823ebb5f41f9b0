//go:build ignore

package main

var brute = answer

func truth(x, y int) bool {
	return x&y == 0
}

func draw(r *rand.Rand, size int) (x, y int) {
	x, y = randomNumber(r, size, 0, 60), randomNumber(r, size, 0, 60)
	return x, y &^ (x * r.Intn(2))
}

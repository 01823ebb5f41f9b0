//go:build ignore

package main

var brute = answer

func truth(n, x, y int) string {
	return []string{"Alice", "Borys"}[(y-x)%2]
}

func draw(r *rand.Rand, size int) (n, x, y int) {
	n = randomNumber(r, size, 2, 14)
	y = 2 + r.Intn(n-1)
	return n, 1 + r.Intn(y-1), y
}

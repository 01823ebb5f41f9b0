//go:build ignore

package main

var brute = answer

func truth(x, y int) bool {
	return min(x, y/4)%2 == 1
}

func draw(r *rand.Rand, size int) (x, y int) {
	return 1 + r.Intn(30), 1 + r.Intn(100)
}

//go:build ignore

package main

var brute = answer

func truth(n int) int {
	a, b := 1, 1
	for range n {
		a, b = b, a+b
	}
	return a
}

func draw(r *rand.Rand, size int) (n int) {
	return 1 + r.Intn(30*size)
}

//go:build ignore

package main

var brute = answer

func truth(a, b, x, y int) int {
	return x + max(b-a, a-b-1)*min(y, 2*x)
}

func draw(r *rand.Rand, size int) (a, b, x, y int) {
	top := []int{6, 20, 100}[size-1]
	return 1 + r.Intn(top), 1 + r.Intn(top), 1 + r.Intn(top), 1 + r.Intn(top)
}

//go:build ignore

package main

var brute = answer

func truth(n int) int {
	return n*n*(n*n-1)/2 - 4*(n-1)*(n-2)
}

func draw(r *rand.Rand, size int) (n int) {
	return 1 + r.Intn([]int{12, 100, 10000}[size-1])
}

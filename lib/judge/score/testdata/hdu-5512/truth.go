//go:build ignore

package main

var brute = answer

func truth(n, x, y int) bool {
	return n/GCD(x, y)%2 == 1
}

func draw(r *rand.Rand, size int) (n, x, y int) {
	n = 2 + r.Intn([]int{30, 500, 19999}[size-1])
	x = 1 + r.Intn(n)
	return n, x, 1 + (x+r.Intn(n-1))%n
}

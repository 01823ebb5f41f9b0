//go:build ignore

package main

var brute = answer

func truth(n, k int) bool {
	return k >= n || k == 1 && n%2 == 1
}

func draw(r *rand.Rand, size int) (n, k int) {
	return randomNumber(r, size, 3, 14), 1 + r.Intn(10)
}

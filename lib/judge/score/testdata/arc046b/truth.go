//go:build ignore

package main

var brute = answer

func truth(n, a, b int) bool {
	return n <= a || a > b || a == b && n%(a+1) != 0
}

func draw(r *rand.Rand, size int) (n, a, b int) {
	terms := randomTerms(r, size, 3, 1, 30)
	return terms[2], terms[1], terms[0]
}

//go:build ignore

package main

var brute = answer

func truth(n, p, q int) bool {
	return (n-1)%(p+q) >= p
}

func draw(r *rand.Rand, size int) (n, p, q int) {
	x := within(randomTerms(r, size, 3, 1, 12), 1, 65535)
	return 1 + r.Intn(min(5*x[2], 65535)), min(x[0], x[1]), max(x[0], x[1])
}

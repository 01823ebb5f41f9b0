//go:build ignore

package main

var brute = answer

func truth(a, b, c int) int {
	return max(a, b, c, (a+b+c+1)/2)
}

func draw(r *rand.Rand, size int) (a, b, c int) {
	x := randomTerms(r, size, 3, 0, 7)
	r.Shuffle(len(x), func(i, j int) { x[i], x[j] = x[j], x[i] })
	return x[0], x[1], x[2]
}

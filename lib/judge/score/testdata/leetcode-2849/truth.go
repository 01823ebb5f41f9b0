//go:build ignore

package main

var brute = answer

func truth(a, b, c, d, t int) bool {
	far := max(a-c, c-a, b-d, d-b)
	return far <= t && (far > 0 || t != 1)
}

func draw(r *rand.Rand, size int) (a, b, c, d, t int) {
	x := randomTerms(r, size, 5, 1, 6)
	r.Shuffle(len(x), func(i, j int) { x[i], x[j] = x[j], x[i] })
	return x[0], x[1], x[2], x[3], []int{x[4] - 1, r.Intn(3)}[r.Intn(2)]
}

//go:build ignore

package main

var brute = answer

func truth(s string, k int) bool {
	return 2*strings.Count(s[:k+1], "A") >= k+1
}

func draw(r *rand.Rand, size int) (s string, k int) {
	s = randomWord(r, size, 2, 9, "AB")
	return s, 1 + r.Intn(len(s)-1)
}

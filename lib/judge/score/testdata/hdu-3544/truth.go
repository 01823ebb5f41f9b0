//go:build ignore

package main

var brute = answer

func truth(w, h int) bool {
	return bits.Len(uint(w)) > bits.Len(uint(h))
}

func draw(r *rand.Rand, size int) (w, h int) {
	return randomNumber(r, size, 1, 5), randomNumber(r, size, 1, 4)
}

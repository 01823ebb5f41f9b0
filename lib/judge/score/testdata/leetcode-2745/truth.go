//go:build ignore

package main

var brute = answer

func truth(x, y, z int) int {
	return 2 * (min(x, y+1) + min(y, x+1) + z)
}

func draw(r *rand.Rand, size int) (x, y, z int) {
	all := randomTerms(r, size, 3, 1, 6)
	return all[2], all[1], all[0]
}

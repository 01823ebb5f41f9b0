//go:build ignore

package main

var brute = answer

func truth(s string) int {
	moves, ones := 0, 0
	for _, c := range s {
		if c == '1' {
			ones++
		} else {
			moves += ones
		}
	}
	return moves
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 12, "01")
}

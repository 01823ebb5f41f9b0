//go:build ignore

package main

var brute = answer

func truth(s string) int {
	moves := 0
	for i := 0; i < len(s); i++ {
		if s[i] == 'X' {
			moves, i = moves+1, i+2
		}
	}
	return moves
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, min(size, 2), 3, 11, "OX")
}

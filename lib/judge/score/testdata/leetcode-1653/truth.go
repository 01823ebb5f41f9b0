//go:build ignore

package main

var brute = answer

func truth(s string) int {
	best, seen := 0, 0
	for _, c := range s {
		if c == 'b' {
			seen++
		} else {
			best = min(best+1, seen)
		}
	}
	return best
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 12, "ab")
}

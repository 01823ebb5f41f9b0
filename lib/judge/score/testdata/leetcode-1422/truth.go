//go:build ignore

package main

var brute = answer

func truth(s string) int {
	score, best := strings.Count(s, "1"), 0
	for _, c := range s[:len(s)-1] {
		score += 1 - 2*int(c-'0')
		best = max(best, score)
	}
	return best
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 2, 12, "01")
}

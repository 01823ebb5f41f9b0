//go:build ignore

package main

func brute(s string) bool { return NewOutcomeSearch(rule).Wins(s) }

func truth(s string) bool {
	sum, steps := 0, strings.Split(s, ".")
	for i := len(steps) - 2; i >= 0; i -= 2 {
		sum ^= len(steps[i])
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 13, ".o")
}

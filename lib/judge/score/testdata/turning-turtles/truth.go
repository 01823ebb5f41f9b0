//go:build ignore

package main

func brute(s string) bool { return NewOutcomeSearch(rule).Wins(s) }

func truth(s string) bool {
	sum := 0
	for i := range s {
		if s[i] == 'H' {
			sum ^= i + 1
		}
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 11, "TH")
}

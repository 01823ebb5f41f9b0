//go:build ignore

package main

func brute(s string) bool { return NewOutcomeSearch(rule).Wins(s) }

func truth(s string) bool {
	var left []rune
	for _, letter := range s {
		if last := len(left) - 1; last >= 0 && left[last] == letter {
			left = left[:last]
		} else {
			left = append(left, letter)
		}
	}
	return (len(s)-len(left))%4 == 2
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 12, "abcxyz"[r.Intn(5):])
}

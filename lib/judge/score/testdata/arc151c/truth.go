//go:build ignore

package main

func brute(s string) bool { return NewOutcomeSearch(rule).Wins(s) }

func truth(s string) bool {
	first, last := strings.IndexAny(s, "01"), strings.LastIndexAny(s, "01")
	if first < 0 {
		return len(s)%2 == 1
	}
	xor, digits := first^(len(s)-1-last), strings.ReplaceAll(s, ".", "")
	for i := 1; i < len(digits); i++ {
		if digits[i] == digits[i-1] {
			xor ^= 1
		}
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (s string) {
	s = randomWord(r, size, 1, 10, "....01")
	return strings.NewReplacer("00", "0.", "11", "1.").Replace(strings.NewReplacer("00", ".0", "11", ".1").Replace(s))
}

//go:build ignore

package main

func brute(s string) bool { return NewOutcomeSearch(rule).Wins(s) }

func truth(s string) bool {
	sum := 0
	for _, run := range strings.Split(s, "0") {
		sum ^= dawson.At(len(run))
	}
	return sum != 0
}

var dawson, _ = OctalPeriod(1000, ".07")

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 16, "01")
}

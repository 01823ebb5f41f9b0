//go:build ignore

// LeetCode 2914. How few letters must change, so that every run has an even length?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "01"), ExploreRange("len", 2, 1e5))
}

func answer(s string) int {
	if len(s)%2 == 1 {
		ExploreSkip()
	}
	best := len(s)
	for changed := range uint(1) << len(s) {
		t := []byte(s)
		for i := range t {
			t[i] ^= byte(changed >> i & 1)
		}
		if strings.ReplaceAll(strings.ReplaceAll(string(t), "00", "--"), "11", "--") == strings.Repeat("-", len(s)) {
			best = min(best, bits.OnesCount(changed))
		}
	}
	return best
}

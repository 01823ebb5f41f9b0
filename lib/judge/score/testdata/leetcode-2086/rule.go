//go:build ignore

// LeetCode 2086. Put buckets on dots, so that each H is next to one. How few, or -1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", ".H"), ExploreRange("len", 1, 1e5))
}

func answer(s string) int {
	best, houses := -1, uint(0)
	for i := range s {
		if s[i] == 'H' {
			houses |= 1 << i
		}
	}
	for set := range uint(1) << len(s) {
		if set&houses == 0 && houses&^(set<<1|set>>1) == 0 && (best < 0 || bits.OnesCount(set) < best) {
			best = bits.OnesCount(set)
		}
	}
	return best
}

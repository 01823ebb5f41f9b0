//go:build ignore

// ARC064 D. No two neighbours are equal. A move removes an inner letter, and must keep that so.
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "abcdefghijklmnopqrstuvwxyz"), ExploreRange("len", 3, 1e5))
}

func answer(s string) bool {
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1] {
			ExploreSkip()
		}
	}
	return NewOutcomeSearch(func(s string, o *Options[string]) {
		for i := 1; i+1 < len(s); i++ {
			if s[i-1] != s[i+1] {
				o.Add(s[:i] + s[i+1:])
			}
		}
	}).Wins(s)
}

//go:build ignore

// HackerRank, Gaming Array. The terms differ. A move removes the greatest term and all those after it.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 1, 1e5))
}

func answer(a []int) bool {
	if NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	return NewOutcomeSearch(func(n int, o *Options[int]) {
		if n > 0 {
			o.Add(slices.Index(a, slices.Max(a[:n])))
		}
	}).Wins(len(a))
}

//go:build ignore

// Code Jam 2014, Deceitful War, the honest part. The opener plays a block of a, and the other player answers with one
// of b. The heavier scores; all weights differ. What does the opener score?
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("a", "b"), ExploreRange("a", 1, 1e9), ExploreRange("b", 1, 1e9), ExploreRange("len", 1, 1000))
}

func answer(a, b []int) (best int) {
	if NewSet(slices.Concat(a, b)...).Len() < 2*len(a) {
		ExploreSkip()
	}
	for i, x := range a {
		least := len(a)
		for j, y := range b {
			score := max(0, cmp.Compare(x, y))
			if len(a) > 1 {
				score += answer(slices.Concat(a[:i], a[i+1:]), slices.Concat(b[:j], b[j+1:]))
			}
			least = min(least, score)
		}
		best = max(best, least)
	}
	return best
}

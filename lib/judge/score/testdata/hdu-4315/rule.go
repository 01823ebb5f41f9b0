//go:build ignore

// HDU 4315. People stand at the distances a from the top of a hill. A move takes one up, but not past another; the top
// holds any number. Whoever takes person k to the top wins.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e5), ExploreRange("k", 1, 1000), ExploreRange("len", 1, 1000))
}

func answer(a []int, k int) bool {
	if k > len(a) || NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	return NewOutcomeSearch(func(p Multiset, o *Options[Multiset]) {
		for i, x := range p.Values() {
			for to := x - 1; p.At(k-1) > 0 && to >= 0 && (i == 0 || p.At(i-1) == 0 || to > p.At(i-1)); to-- {
				o.Add(p.With(i, to))
			}
		}
	}).Wins(NewMultiset(a...))
}

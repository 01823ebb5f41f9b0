//go:build ignore

// ARC208 A. Nim, but a move may not change the bitwise or of the heaps.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 2, 2e5))
}

func answer(a []int) bool {
	or := func(a []int) (all int) {
		for _, x := range a {
			all |= x
		}
		return all
	}
	return NewOutcomeSearch(func(p Multiset, o *Options[Multiset]) {
		for i, x := range p.Values() {
			for left := range x {
				if q := p.With(i, left); or(q.Values()) == or(a) {
					o.Add(q)
				}
			}
		}
	}).Wins(NewMultiset(a...))
}

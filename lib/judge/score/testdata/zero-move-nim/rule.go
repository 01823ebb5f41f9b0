//go:build ignore

// HackerRank, Zero-Move Nim. Nim, in which each pile that is not empty allows one pass.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 1, 100))
}

func answer(a []int) bool {
	return NewOutcomeSearch(func(p Multiset, o *Options[Multiset]) { // a pile is twice its size, plus 1 while it allows a pass
		for i, x := range p.Values() {
			if x > 1 && x%2 == 1 {
				o.Add(p.With(i, x-1))
			}
			for left := x - 2; left >= 0; left -= 2 {
				o.Add(p.With(i, left))
			}
		}
	}).Wins(func() (p Multiset) {
		for _, x := range a {
			p = p.Plus(2*x + 1)
		}
		return p
	}())
}

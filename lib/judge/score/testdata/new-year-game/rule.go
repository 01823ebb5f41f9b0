//go:build ignore

// HackerRank, New Year Game. The players take the terms in turn. The opener loses if the two sums differ by a multiple
// of 3.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 2000), ExploreRange("len", 1, 2000))
}

func answer(a []int) bool {
	type position struct {
		left Multiset
		lead int
	}
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		if p.left.Len() == 0 && (p.lead != 0) == (len(a)%2 == 0) {
			o.Add()
		}
		for i, x := range p.left.Values() {
			o.Add(position{p.left.Without(i), 2 * (p.lead + x) % 3})
		}
	}).Wins(position{NewMultiset(a...), 0})
}

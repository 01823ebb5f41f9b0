//go:build ignore

// POJ 1740. A move removes stones from a pile, and may then move any of the rest to other piles that are not empty.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 100), ExploreRange("len", 1, 10))
}

func answer(a []int) bool {
	return NewOutcomeSearch(func(p Multiset, o *Options[Multiset]) {
		var share func(piles []int, at, stones int)
		share = func(piles []int, at, stones int) {
			if at == len(piles) {
				o.Add(NewMultiset(slices.DeleteFunc(slices.Clone(piles), func(x int) bool { return x == 0 })...))
				return
			}
			for k := range stones + 1 {
				piles[at] += k
				share(piles, at+1, stones-k)
				piles[at] -= k
			}
		}
		for i, x := range p.Values() {
			share(p.With(i, 0).Values(), 0, x-1)
		}
	}).Wins(NewMultiset(a...))
}

//go:build ignore

// HDU 1730. Row i has your piece at a[i] and the other at b[i]. A move slides one of your own, but not past the other.
// The rows have m cells.
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("a", "b"), ExploreRange("a", 1, 100), ExploreRange("b", 1, 100), ExploreRange("m", 2, 100), ExploreRange("len", 1, 1000))
}

func answer(a, b []int, m int) bool {
	for i := range a {
		if a[i] == b[i] || max(a[i], b[i]) > m {
			ExploreSkip()
		}
	}
	return NewLoopySearch(func(p [2]List, o *Options[[2]List]) {
		for i, x := range p[0].Values() {
			for _, step := range []int{-1, 1} {
				for to := x + step; 1 <= to && to <= m && to != p[1].At(i); to += step {
					o.Add([2]List{p[1], p[0].With(i, to)})
				}
			}
		}
	}).Outcome([2]List{NewList(a...), NewList(b...)}) == OutcomeWin
}

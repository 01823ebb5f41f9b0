//go:build ignore

// LeetCode 1846. Terms may be lowered and put in any order. The first must be 1, and each at most one more than the
// last. How large can a term be?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 1, 1e5))
}

func answer(a []int) int {
	var reach func(left Multiset, at int) int
	reach = func(left Multiset, at int) int {
		best := at
		for i, x := range left.Values() {
			if x > at {
				best = max(best, reach(left.Without(i), at+1))
			}
		}
		return best
	}
	return reach(NewMultiset(a...), 0)
}

//go:build ignore

// LeetCode 3012. A move replaces two positive terms x and y by x % y. How short can the list get?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 1, 1e5))
}

func answer(a []int) int {
	memo := map[Multiset]int{}
	var least func(p Multiset) int
	least = func(p Multiset) int {
		if memo[p] == 0 {
			best := p.Len()
			for i, x := range p.Values() {
				for j, y := range p.Values() {
					if i != j && x > 0 && y > 0 {
						best = min(best, least(p.Without(max(i, j)).Without(min(i, j)).Plus(x%y)))
					}
				}
			}
			memo[p] = best
		}
		return memo[p]
	}
	return least(NewMultiset(a...))
}

//go:build ignore

// LeetCode 1753, with any number of piles. A move takes a stone from each of two piles. How many moves can be made?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("len", 2, 1e5))
}

func answer(a []int) int {
	memo := map[Multiset]int{}
	var most func(p Multiset) int
	most = func(p Multiset) int {
		best, isKnown := memo[p]
		for i := 0; i < p.Len() && !isKnown; i++ {
			for j := range i {
				if next := p.Values(); next[j] > 0 {
					next[i]--
					next[j]--
					best = max(best, 1+most(NewMultiset(next...)))
				}
			}
		}
		memo[p] = best
		return best
	}
	return most(NewMultiset(a...))
}

//go:build ignore

// LeetCode 3075. Choose k children in turn. Each time, the others lose 1 of their happiness, down to 0. How much can
// you collect?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e8), ExploreRange("k", 1, 2e5), ExploreRange("len", 1, 2e5))
}

func answer(a []int, k int) int {
	if k > len(a) {
		ExploreSkip()
	}
	memo := map[uint]int{}
	var most func(set uint) int
	most = func(set uint) int {
		best, isKnown := memo[set]
		for i := 0; i < len(a) && !isKnown && bits.OnesCount(set) < k; i++ {
			if set>>i&1 == 0 {
				best = max(best, max(0, a[i]-bits.OnesCount(set))+most(set|1<<i))
			}
		}
		memo[set] = best
		return best
	}
	return most(0)
}

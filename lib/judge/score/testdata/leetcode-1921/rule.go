//go:build ignore

// LeetCode 1921. Monster i is d[i] away, and has the speed s[i]. You shoot one each minute, from minute 0, until one
// arrives. How many can you shoot?
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("d", "s"), ExploreRange("d", 1, 1e5), ExploreRange("s", 1, 1e5), ExploreRange("len", 1, 1e5))
}

func answer(d, s []int) int {
	memo := map[uint]int{}
	var most func(shot uint) int
	most = func(shot uint) int {
		best, isKnown := memo[shot]
		for i := 0; i < len(d) && !isKnown; i++ {
			if shot>>i&1 == 1 {
				continue
			} else if d[i] <= s[i]*bits.OnesCount(shot) {
				return 0
			}
			best = max(best, 1+most(shot|1<<i))
		}
		memo[shot] = best
		return best
	}
	return most(0)
}

//go:build ignore

// LeetCode 1686. The players take stones in turn. Stone i is worth a[i] to the opener and b[i] to the other. Who gets
// more: 1, -1, or 0 for a draw?
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("a", "b"), ExploreRange("a", 1, 100), ExploreRange("b", 1, 100), ExploreRange("len", 1, 1e5))
}

func answer(a, b []int) int {
	return cmp.Compare(NewScoreSearch(func(taken uint, o *Options[uint]) {
		for i, worth := range [][]int{a, b}[bits.OnesCount(taken)%2] {
			if taken>>i&1 == 0 {
				o.AddScored(worth, taken|1<<i)
			}
		}
	}).Score(0), 0)
}

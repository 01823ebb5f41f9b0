//go:build ignore

// LeetCode 789. You start at the origin, and the ghosts at xs, ys. All step at once. Can you reach x, y before any
// ghost can?
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("xs", "ys"), ExploreRange("x", -1e4, 1e4), ExploreRange("y", -1e4, 1e4), ExploreRange("xs", -1e4, 1e4), ExploreRange("ys", -1e4, 1e4), ExploreRange("len", 1, 100))
}

func answer(x, y int, xs, ys []int) bool {
	steps := func(a, b int) (n int) {
		for ; a != x || b != y; n++ {
			if a != x {
				a += cmp.Compare(x, a)
			} else {
				b += cmp.Compare(y, b)
			}
		}
		return n
	}
	for i := range xs {
		if steps(xs[i], ys[i]) <= steps(0, 0) {
			return false
		}
	}
	return true
}

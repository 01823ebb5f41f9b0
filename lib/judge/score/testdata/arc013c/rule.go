//go:build ignore

// ARC013 C, for one block of two dimensions. It is w by h, with a pepper at each xs, ys. A move cuts it in two and
// eats a part with no pepper.
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("xs", "ys"), ExploreRange("w", 1, 1e9), ExploreRange("h", 1, 1e9), ExploreRange("xs", 0, 1e9), ExploreRange("ys", 0, 1e9), ExploreRange("len", 1, 100))
}

func answer(w, h int, xs, ys []int) bool {
	if slices.Max(xs) >= w || slices.Max(ys) >= h {
		ExploreSkip()
	}
	return NewOutcomeSearch(func(p [4]int, o *Options[[4]int]) {
		for axis, places := range [][]int{xs, ys} {
			for cut := p[2*axis] + 1; cut < p[2*axis+1]; cut++ {
				next := p
				if cut <= slices.Min(places) {
					next[2*axis] = cut
					o.Add(next)
				} else if cut > slices.Max(places) {
					next[2*axis+1] = cut
					o.Add(next)
				}
			}
		}
	}).Wins([4]int{0, w, 0, h})
}

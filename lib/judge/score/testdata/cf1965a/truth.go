//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewMultiset(a...)) }

func truth(a []int) bool {
	missing := Mex(append([]int{0}, a...))
	return min(missing, slices.Max(a))%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 6, 1, 7)
}

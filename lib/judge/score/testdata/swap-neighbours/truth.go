//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewList(a...)) }

func truth(a []int) bool {
	isOdd := false
	for j, y := range a {
		for _, x := range a[:j] {
			isOdd = isOdd != (x > y)
		}
	}
	return isOdd
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, min(size, 2), 1, 6, 1, 7)
}

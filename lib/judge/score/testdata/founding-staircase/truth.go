//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewList(a...)) }

func truth(a []int) bool {
	sum := 0
	for i := 0; i < len(a); i += 2 {
		sum ^= a[i]
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 5, 0, 3)
}

//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewMultiset(a...)) }

func truth(a []int) bool {
	sum := 0
	for _, x := range a {
		sum ^= bits.Len(uint(x))
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 4, 1, 12)
}

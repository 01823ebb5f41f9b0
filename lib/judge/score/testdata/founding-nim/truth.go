//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewMultiset(a...)) }

func truth(a []int) bool {
	return NimSum(a) != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 4, 0, 7)
	if r.Intn(2) == 0 {
		a = append(a, NimSum(a))
	}
	return a
}

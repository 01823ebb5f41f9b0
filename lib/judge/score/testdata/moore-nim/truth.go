//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewMultiset(a...)) }

func truth(a []int) bool {
	return MooreNimWins(a, 2)
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 2, 1, 5)
	return slices.Repeat(a[:min(len(a), 30000)], 1+r.Intn(3))
}

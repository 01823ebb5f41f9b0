//go:build ignore

package main

func brute(a []int) int {
	return SumWinningMoves([]Multiset{NewMultiset(a...)}, rule, NewGrundySearch(rule).Grundy)
}

func truth(a []int) int {
	return NimWinningMoves(a)
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 4, 0, 7)
}

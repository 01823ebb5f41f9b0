//go:build ignore

package main

func brute(a []int) int {
	return SumWinningMoves([]List{NewList(a...)}, rule, NewGrundySearch(rule).Grundy)
}

func truth(a []int) int {
	return StaircaseWinningMoves(a)
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 5, 0, 3)
}

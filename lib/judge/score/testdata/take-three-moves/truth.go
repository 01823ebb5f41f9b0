//go:build ignore

package main

func brute(a []int) int {
	return SumWinningMoves([]Multiset{NewMultiset(a...)}, rule, NewGrundySearch(rule).Grundy)
}

func truth(a []int) int {
	xor, moves := 0, 0
	for _, x := range a {
		xor ^= x % 4
	}
	for _, x := range a {
		for take := 1; take <= min(x, 3); take++ {
			if x%4^(x-take)%4 == xor {
				moves++
			}
		}
	}
	return moves
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 4, 1, 9)
}

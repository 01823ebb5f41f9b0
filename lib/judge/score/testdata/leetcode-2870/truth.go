//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	times, moves := map[int]int{}, 0
	for _, x := range a {
		times[x]++
	}
	for _, k := range times {
		if k == 1 {
			return -1
		}
		moves += (k + 2) / 3
	}
	return moves
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, size, 2, 12, 1, 4), 1, 1e6)
}

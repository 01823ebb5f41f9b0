//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	s, boats := slices.Sorted(slices.Values(a)), 0
	for i, j := 0, len(a)-1; i <= j; j, boats = j-1, boats+1 {
		if s[i]+s[j] <= k {
			i++
		}
	}
	return boats
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	k = 1 + r.Intn(9*size)
	a = within(randomList(r, size, 1, 8, 1, k), 1, k)
	return a[:min(len(a), 5e4)], k
}

//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	least := 1
	for _, x := range slices.Sorted(slices.Values(a)) {
		if x <= least {
			least += x
		}
	}
	return least
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 9, 1, 9), 1, 2<<r.Intn(14))
	return a[:min(len(a), 4e4)]
}

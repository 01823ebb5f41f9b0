//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	return slices.Sorted(slices.Values(a))[(len(a)-1)/2]
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 7, 1, 9)
	for i := range a {
		a[i] = 1 + a[i]%1e6
	}
	return a[:min(len(a), 1000)]
}

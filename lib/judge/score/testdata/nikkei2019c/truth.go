//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	lead, sums := 0, make([]int, len(a))
	for i := range a {
		lead, sums[i] = lead-b[i], a[i]+b[i]
	}
	slices.Sort(sums)
	for i := len(a) - 1; i >= 0; i -= 2 {
		lead += sums[i]
	}
	return lead
}

func draw(r *rand.Rand, size int) (a, b []int) {
	a = randomList(r, size, 1, 7, 1, 9)
	return a, randomTerms(r, size, len(a), 1, 9)
}

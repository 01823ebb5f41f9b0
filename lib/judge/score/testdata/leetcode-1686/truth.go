//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	var sums []int
	lead := 0
	for i := range a {
		sums, lead = append(sums, -a[i]-b[i]), lead-b[i]
	}
	slices.Sort(sums)
	for i := 0; i < len(a); i += 2 {
		lead -= sums[i]
	}
	return cmp.Compare(lead, 0)
}

func draw(r *rand.Rand, size int) (a, b []int) {
	a = within(randomList(r, size, 1, 8, 1, 9), 1, 100)
	return a, within(randomTerms(r, size, len(a), 1, 9), 1, 100)
}

//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	lead := 0
	for _, x := range slices.Sorted(slices.Values(a)) {
		lead = x - lead
	}
	return lead
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 6, 1, 8)
		if len(a) >= 1 {
			return a
		}
	}
}

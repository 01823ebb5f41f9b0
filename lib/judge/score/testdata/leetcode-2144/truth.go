//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	sum := 0
	for i, x := range slices.Sorted(slices.Values(a)) {
		if (len(a)-i)%3 != 0 {
			sum += x
		}
	}
	return sum
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 7, 1, 20), 1, 100)
}

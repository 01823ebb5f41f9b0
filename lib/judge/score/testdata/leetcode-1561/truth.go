//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	sorted, sum := slices.Sorted(slices.Values(a)), 0
	for i := len(a) / 3; i < len(a); i += 2 {
		sum += sorted[i]
	}
	return sum
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 3, 9, 1, 20), 1, 1e4)
	return a[:len(a)/3*3]
}

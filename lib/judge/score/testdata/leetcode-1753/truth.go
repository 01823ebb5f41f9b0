//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	sum := 0
	for _, x := range a {
		sum += x
	}
	return min(sum/2, sum-slices.Max(a))
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 2, 4, 1, 9)
}

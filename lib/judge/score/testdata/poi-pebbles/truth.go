//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	sum := 0
	a = append([]int{0}, slices.Sorted(slices.Values(a))...)
	for i := len(a) - 1; i > 0; i -= 2 {
		sum ^= a[i] - a[i-1]
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 6, 0, 8)
		if len(a) >= 1 {
			return a
		}
	}
}

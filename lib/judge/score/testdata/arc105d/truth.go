//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	a = slices.Sorted(slices.Values(a))
	for i := 0; i < len(a) && len(a)%2 == 0; i += 2 {
		if a[i] != a[i+1] {
			return true
		}
	}
	return false
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 5, 1, 4)
}

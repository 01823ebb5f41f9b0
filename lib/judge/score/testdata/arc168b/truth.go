//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	if NimSum(a) != 0 {
		return -1
	}
	a = slices.Sorted(slices.Values(a))
	for i := len(a) - 1; i >= 0; i -= 2 {
		if i == 0 || a[i] != a[i-1] {
			return a[i] - 1
		}
	}
	return 0
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 6, 1, 9)
		if sum := NimSum(a); sum != 0 && size > 1 && r.Intn(2) == 0 {
			a = append(a, sum)
		}
		if len(a) >= 1 {
			return a
		}
	}
}

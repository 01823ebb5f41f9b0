//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	if slices.Max(a) == 1 {
		return len(a)%2 == 0
	}
	return NimSum(a) != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 6, 1, 7)
		if len(a) >= 1 {
			return a
		}
	}
}

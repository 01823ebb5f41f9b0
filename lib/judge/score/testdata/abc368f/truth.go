//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	sum := 0
	for _, x := range a {
		factors := 0
		for d := 2; d <= x; d++ {
			for ; x%d == 0; x /= d {
				factors++
			}
		}
		sum ^= factors
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 3, 2, 36)
		if len(a) >= 1 {
			return a
		}
	}
}

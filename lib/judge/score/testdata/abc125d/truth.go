//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	sum, least, negative := 0, math.MaxInt, 0
	for _, x := range a {
		if x < 0 {
			x, negative = -x, negative+1
		}
		sum, least = sum+x, min(least, x)
	}
	return sum - negative%2*2*least
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 2, 8, -9, 9)
}

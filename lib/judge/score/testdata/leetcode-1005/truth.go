//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	sum, least := 0, 100
	for _, x := range slices.Sorted(slices.Values(a)) {
		if x < 0 && k > 0 {
			x, k = -x, k-1
		}
		sum, least = sum+x, min(least, x)
	}
	return sum - k%2*2*least
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	a = within(randomList(r, min(size, 2), 1, 8, -9, 9), -100, 100)
	return a, 1 + r.Intn(2*len(a))
}

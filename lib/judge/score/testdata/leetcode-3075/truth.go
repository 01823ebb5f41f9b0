//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	s, sum := slices.Sorted(slices.Values(a)), 0
	for i := range k {
		sum += max(0, s[len(a)-1-i]-i)
	}
	return sum
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	a = within(randomList(r, size, 1, 8, 1, 9), 1, 1e8)
	return a, 1 + r.Intn(len(a))
}

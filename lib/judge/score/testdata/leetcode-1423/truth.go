//go:build ignore

package main

var brute = answer

func truth(a []int, k int) int {
	sum := 0
	for _, x := range a[:k] {
		sum += x
	}
	best := sum
	for i := 1; i <= k; i++ {
		sum += a[len(a)-i] - a[k-i]
		best = max(best, sum)
	}
	return best
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	a = within(randomList(r, size, 1, 7, 1, 9), 1, 1e4)
	return a, 1 + r.Intn(len(a))
}

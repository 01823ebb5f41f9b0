//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	best, ending := a[0], 0
	for _, x := range a {
		ending = max(ending, 0) + x
		best = max(best, ending)
	}
	return best
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 7, 0, 9), -1e4, 1e4)
	for i := range a {
		a[i] *= 1 - 2*r.Intn(2)
	}
	return a
}

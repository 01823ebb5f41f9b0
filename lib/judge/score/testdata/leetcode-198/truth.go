//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	best, before := 0, 0
	for _, x := range a {
		best, before = max(best, before+x), best
	}
	return best
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 7, 0, 9), 0, 400)
	return a
}

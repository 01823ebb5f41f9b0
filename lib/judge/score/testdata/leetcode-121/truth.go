//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	best, least := 0, a[0]
	for _, x := range a {
		best, least = max(best, x-least), min(least, x)
	}
	return best
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 7, 0, 9), 0, 1e4)
	return a
}

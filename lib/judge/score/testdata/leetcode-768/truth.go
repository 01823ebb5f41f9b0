//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	return answer(a)
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, min(size, 2), 1, 9, 0, 4), 0, 9)
	for i := range a {
		a[i] += i
	}
	return a
}

//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	return NewSet(a...).Len()%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 7, 1, 7)
}

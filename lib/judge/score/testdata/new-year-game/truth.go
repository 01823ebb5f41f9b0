//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	var count [3]int
	for _, x := range a {
		count[x%3]++
	}
	return count[1]%2 == 1 || count[2]%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 8, 1, 9), 1, 2000)
}

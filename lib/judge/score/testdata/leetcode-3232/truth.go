//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	lead := 0
	for _, x := range a {
		if x < 10 {
			lead += x
		} else {
			lead -= x
		}
	}
	return lead != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 8, 1, 14), 1, 99)
}

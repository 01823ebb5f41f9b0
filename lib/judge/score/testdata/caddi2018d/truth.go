//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	return slices.ContainsFunc(a, func(x int) bool { return x%2 == 1 })
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 5, 1, 9)
		if len(a) >= 1 {
			return a
		}
	}
}

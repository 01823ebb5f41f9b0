//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	odd := 0
	for _, x := range a {
		odd += x % 2
	}
	return len(a) == 1 || len(a) == 3 && odd > 0 || len(a) > 3 && odd%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 8, 1, 6)
		if len(a) >= 1 {
			return a
		}
	}
}

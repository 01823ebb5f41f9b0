//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	ones, moves := 0, -1
	for _, x := range a {
		if x == 1 {
			ones++
		} else {
			moves += x + 1
		}
	}
	if moves <= 2 {
		return ones%3 != 0
	}
	return ones%2 == 1 || moves%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 9, 1, 6)
		if len(a) >= 1 {
			return a
		}
	}
}

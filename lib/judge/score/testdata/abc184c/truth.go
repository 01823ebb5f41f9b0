//go:build ignore

package main

var brute = answer

func truth(x, y int) int {
	x, y = abs(x), abs(y)
	switch {
	case x+y == 0:
		return 0
	case x == y || x+y <= 3:
		return 1
	case (x+y)%2 == 0 || x+y <= 6 || abs(x-y) <= 3:
		return 2
	}
	return 3
}

func draw(r *rand.Rand, size int) (x, y int) {
	x = randomNumber(r, size, 0, 9)
	y = []int{randomNumber(r, size, 0, 9), max(0, x-r.Intn(6))}[r.Intn(2)]
	return x * (1 - 2*r.Intn(2)), y * (1 - 2*r.Intn(2))
}
